#pragma once

#include "ui/search/round.h"
#include "ui/widgets/tasks/background.h"

#include <QListWidget>

namespace lifebench::search {

/// The finds of a round, each as it looks where it was scored: a screening's by rank, and an atlas's between its axes.
class Gallery : public QListWidget {
    Q_OBJECT
public:
    Gallery();

    /// Call it again when the round has changed.
    void display(const std::shared_ptr<Round>& round);
    /// What it says until it has a round.
    void setInvitation(const QString& text);

    /// The tile of an atlas's cell.
    [[nodiscard]] QListWidgetItem* itemOf(QPoint cell) const;
    /// The smallest block of an atlas's cells that holds the selection.
    [[nodiscard]] QRect selectedCells() const;

Q_SIGNALS:
    void chosen(std::size_t number);
    void pointedAt(std::size_t number);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class CellDelegate;

    [[nodiscard]] const Atlas* atlas() const { return m_round ? m_round->atlas() : nullptr; }
    void setTileCount(int tiles);
    void listRanks();
    void listCells();
    void arrange();
    void showPicture(std::size_t number);
    void drawNextPicture();

    std::shared_ptr<Round> m_round;
    QString m_invitation;
    QAbstractItemDelegate* m_rankDelegate;
    QAbstractItemDelegate* m_cellDelegate;
    bool m_isDrawing = false; ///< For this round. After a failure it stays set, and no more are tried.
    Task m_drawing{shownAs(tr("A picture could not be drawn."), this)};
};

} // namespace lifebench::search
