#pragma once

#include "core/models/floys/floy_genes.h"

#include <QWidget>

#include <optional>

namespace lifebench::floys {

/// How one gene is spread over the flock, with the selected Floy's level and its parents' marked.
class GeneStrip : public QWidget {
public:
    struct Levels {
        std::array<int, geneLevels> counts{};
        std::optional<int> own{};
        std::vector<int> parents{};
    };

    explicit GeneStrip(const QColor& color) : m_color(color) { setMinimumWidth(3 * geneLevels); }

    void setLevels(Levels levels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_color;
    Levels m_levels;
};

} // namespace lifebench::floys
