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

    /// Call it again when the round has changed. While finds are being confirmed, and while the pointer is over the
    /// tiles, each find keeps its place. They are put in order after that.
    void display(const std::shared_ptr<Round>& round, bool isGrowing);
    /// What it says until it has a round.
    void setInvitation(const QString& text);

    /// The tile of a find of a screening. Null if it has none.
    [[nodiscard]] QListWidgetItem* tileOf(std::size_t number) const;
    /// The tile of an atlas's cell.
    [[nodiscard]] QListWidgetItem* itemOf(QPoint cell) const;
    /// The smallest block of an atlas's cells that holds the selection.
    [[nodiscard]] QRect selectedCells() const;

Q_SIGNALS:
    void chosen(std::size_t number);
    void pointedAt(std::size_t number);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class CellDelegate;

    [[nodiscard]] const Atlas* atlas() const { return m_round ? m_round->atlas() : nullptr; }
    void setTileCount(int tiles);
    /// The finds of a screening, tile by tile.
    [[nodiscard]] std::vector<std::size_t> seating() const;
    void listRanks();
    void listCells();
    void arrange();
    void showPicture(std::size_t number);
    void drawNextPicture();

    std::shared_ptr<Round> m_round;
    bool m_isGrowing = false;
    std::optional<QPoint> m_pointer; ///< In the viewport, while it is there.
    QString m_invitation;
    QAbstractItemDelegate* m_rankDelegate;
    QAbstractItemDelegate* m_cellDelegate;
    bool m_isDrawing = false; ///< For this round. After a failure it stays set, and no more are tried.
    Task m_drawing{shownAs(tr("A picture could not be drawn."), this)};
};

} // namespace lifebench::search
