#pragma once

#include "core/lab/experiment/experiment.h"

#include <QScrollArea>

class QToolButton;
class QVBoxLayout;

namespace lifebench::lab {

class FactorCard;

/// What differs between the arms, or between the tests of their champions: a card for each factor.
class DesignEditor : public QScrollArea {
    Q_OBJECT
public:
    enum class Subject : std::uint8_t { Arms, Tests };

    /// New cards start from the values that `world` then has. It must outlive this.
    DesignEditor(const Preset& world, const std::vector<Factor>& factors, Subject subject);

    /// Throws InputError if what was entered makes no sense.
    [[nodiscard]] std::vector<Factor> factors() const;

    /// Those of the cards that make sense.
    [[nodiscard]] std::vector<Factor> soundFactors() const;

    /// It never scrolls sideways, so it asks for the width of its cards beside a scroll bar.
    [[nodiscard]] QSize minimumSizeHint() const override;

Q_SIGNALS:
    void changed();

protected:
    bool event(QEvent* event) override;

private:
    void addCard(FactorCard* card, bool first);
    void listArms();
    void followCards();

    const Preset& m_world;
    QVBoxLayout* m_cardColumn;
    QList<FactorCard*> m_cards;
    QToolButton* m_addArms;
};

} // namespace lifebench::lab
