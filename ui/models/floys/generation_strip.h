#pragma once

#include "core/models/floys/flock.h"
#include "ui/view/look.h"

#include <QWidget>

#include <map>

namespace lifebench::floys {

/// Heads the world of an evolving flock. It lights up as each generation is born, and shows how far that has come,
/// how the last one did, and the share of each family that is left.
class GenerationStrip : public QWidget {
    Q_OBJECT
public:
    GenerationStrip();

    /// It hides itself unless the flock evolves.
    void setFlock(const FlockFrame& frame, const Parameters& view);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look m_look;
    QString m_title;
    QString m_news;
    float m_freshness = 0;
    double m_progress = 0;
    std::map<std::uint32_t, double> m_shares; ///< By family. Empty unless the Floys are coloured so.
};

} // namespace lifebench::floys
