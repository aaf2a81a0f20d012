#pragma once

#include "ui/compare/setup/factor_editor.h"

namespace lifebench::lab {

/// A free list of arms, each with a name and any settings.
class ArmsEditor : public FactorCard {
    Q_OBJECT
public:
    /// `initial` may be empty.
    ArmsEditor(Preset preset, const Factor& initial);

    [[nodiscard]] Factor factor() const override;

private:
    void rebuild();
    void addArm(QVBoxLayout& column, std::size_t arm);
    QWidget* createSetting(std::size_t arm, std::size_t setting);

    Preset m_preset;
    std::vector<Level> m_arms; ///< An empty label stands for one made from the settings.
    QWidget* m_page = nullptr;
};

} // namespace lifebench::lab
