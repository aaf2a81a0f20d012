#pragma once

#include "core/evolution/algorithm.h"

namespace lifebench::evolution {

/// What the next breeding will do to one of the living. A child of two parents counts half for each.
struct Prospect {
    double fitness = 0;
    double expectedChildren = 0;
    double children = 0;
    bool survives = false;
};

/// The living, best first.
using SelectionPreview = std::vector<Prospect>;

/// `expected` is of the living, whose `fitness` comes first.
inline SelectionPreview previewOf(std::span<const double> fitness, std::span<const double> expected,
                                  std::span<const Origin> children, std::span<const std::size_t> kept) {
    SelectionPreview preview;
    for (std::size_t place = 0; place < expected.size(); ++place) {
        preview.push_back({fitness[place], expected[place]});
    }
    for (const Origin& child : children) {
        for (const std::size_t parent : child.parents()) {
            preview[parent].children += 1 / static_cast<double>(child.parentCount);
        }
    }
    for (const std::size_t place : kept) {
        if (place < preview.size()) {
            preview[place].survives = true;
        }
    }
    return preview;
}

/// What the frame of a world that can evolve has beyond a Frame.
class PreviewsSelection {
public:
    virtual ~PreviewsSelection() = default;

    /// It may take as long as a generation. Empty if it is interrupted, or the world has no selection.
    [[nodiscard]] virtual SelectionPreview selectionPreview(const Interrupt& interrupt) const = 0;
};

} // namespace lifebench::evolution
