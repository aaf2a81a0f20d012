#include "ui/compare/verdict_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollBar>

namespace lifebench::lab {
namespace {

constexpr QSize verdictPadding(9, 5);

} // namespace

VerdictView::VerdictView() {
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(20);
    setMinimumHeight(fontMetrics().height());
    setAccessibleName(tr("Verdict"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copy = addAction(tr("Copy as Text"), QKeySequence::Copy, this,
                              [this] { QGuiApplication::clipboard()->setText(accessibleDescription()); });
    copy->setShortcutContext(Qt::WidgetShortcut);
}

void VerdictView::setVerdict(ShownVerdict verdict, const QString& text) {
    m_verdict = std::move(verdict);
    setAccessibleDescription(text);
    redraw();
}

int VerdictView::neededHeight(int most) const {
    const QSize room = (QSize(width(), most) - 2 * verdictPadding).expandedTo({1, 1});
    return std::min(most, qCeil(verdictDrawing(m_verdict, room, lettering()).height) + 2 * verdictPadding.height());
}

void VerdictView::redraw() {
    // Not the viewport's size, which depends on whether it scrolls.
    QSize room = (contentsRect().size() - 2 * verdictPadding).expandedTo({1, 1});
    const charts::Lettering letters = lettering();
    m_drawing = verdictDrawing(m_verdict, room, letters);
    if (m_drawing.height > room.height()) {
        room.setWidth(std::max(room.width() - verticalScrollBar()->sizeHint().width(), 1));
        m_drawing = verdictDrawing(m_verdict, room, letters);
    }
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setRange(0, std::max(qCeil(m_drawing.height) - room.height(), 0));
    viewport()->update();
}

void VerdictView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.translate(verdictPadding.width(), verdictPadding.height() - verticalScrollBar()->value());
    painter.scale(m_drawing.scale, m_drawing.scale);
    const QRectF inView = painter.transform().inverted().mapRect(QRectF(viewport()->rect()));
    for (const auto& [box, color] : std::as_const(m_drawing.fills)) {
        painter.fillRect(box, color);
    }
    const charts::Lettering letters = lettering();
    for (const charts::Text& text : std::as_const(m_drawing.sketch.texts)) {
        if (text.box.intersects(inView)) {
            letters.paint(painter, text);
        }
    }
}

void VerdictView::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void VerdictView::changeEvent(QEvent* event) {
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        redraw();
    }
}

} // namespace lifebench::lab
