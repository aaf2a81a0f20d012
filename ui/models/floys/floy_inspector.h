#pragma once

#include "core/models/floys/flock.h"
#include "ui/widgets/tasks/throttle.h"

#include <QScrollArea>

class QCheckBox;
class QLabel;

namespace lifebench {
class NumberBox;
class Session;
} // namespace lifebench

namespace lifebench::floys {

class GeneStrip;

/// The selected Floy's state and, in an evolving flock, its genes beside the flock's and its parents'.
class FloyInspector : public QScrollArea {
    Q_OBJECT
public:
    explicit FloyInspector(Session& session);

    void select(std::optional<std::size_t> id);
    void setFollowing(bool following);

Q_SIGNALS:
    void selectionWanted(std::size_t id);
    void followingWanted(bool following);

private:
    struct GeneRow {
        NumberBox* value;
        GeneStrip* strip;
    };

    QWidget* createGenes();
    void setGene(std::size_t gene, double value);
    [[nodiscard]] const Flock* flock() const;
    [[nodiscard]] QString stateText(const Flock& flock, std::size_t id) const;
    /// Where an evolving local comes from, and what its genes make of it, in words.
    static QString portraitOf(const Flock& flock, std::size_t id);
    void refresh();
    void refreshGenes(const Flock& flock);

    Session& m_session;
    std::optional<std::size_t> m_selected;
    NumberBox* m_number;
    QCheckBox* m_follow;
    QLabel* m_state;
    QList<GeneRow> m_rows;
    QWidget* m_genes;
    Throttle m_refreshSoon{80, [this] { refresh(); }};
};

} // namespace lifebench::floys
