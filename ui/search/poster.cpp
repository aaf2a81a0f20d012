#include "ui/search/poster.h"

#include "core/support/parallel.h"
#include "ui/search/map/atlas_figures.h"
#include "ui/search/map/map_painter.h"
#include "ui/search/round.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace lifebench::search {
namespace {

class Poster {
    Q_DECLARE_TR_FUNCTIONS(lifebench::search::Poster)
public:
    static constexpr int dotsPerInch = 200;

    Poster(const Atlas& atlas, QString title) : m_atlas(atlas), m_title(std::move(title)), m_finds(atlas.finds()) {
        const QSize grid = atlas.plan().size();
        const int unit = std::clamp(1080 / std::max(grid.width(), grid.height()), 1, 200);
        m_cell = {4 * unit, 3 * unit};
        m_cells = {QPoint(300, 330), QSize(grid.width() * m_cell.width(), grid.height() * m_cell.height())};
    }

    [[nodiscard]] QSize size() const { return {std::max(m_cells.right(), 2400) + 140, m_cells.bottom() + 240}; }

    void takePictures(Job& job) {
        // One by one, since Qt cannot clean up after painting on the core's threads, which outlive it.
        withThreads(0, [&] {
            while (m_pictures.size() < m_finds.size() && !job.isCancelled()) {
                const Elite& find = *m_finds[m_pictures.size()];
                m_pictures.push_back(pictureOf(m_atlas.plan().specimenOf(find), m_cell, job.interrupt()));
                job.report(m_pictures.size(), m_finds.size());
            }
        });
    }

    void paint(QPaintDevice& device) const {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size()), QColor(0x14161c));
        const auto letter = [&](int pixels, QFont::Weight weight) {
            QFont font = painter.font();
            font.setPixelSize(pixels);
            font.setWeight(weight);
            painter.setFont(font);
        };
        const AtlasPlan& plan = m_atlas.plan();
        const int room = size().width() - m_cells.left() - 100;
        painter.setPen(QColor(0xe8eaf0));
        letter(96, QFont::Bold);
        painter.drawText(m_cells.left(), 170, painter.fontMetrics().elidedText(m_title, Qt::ElideRight, room));
        letter(44, QFont::Normal);
        painter.drawText(QRect(m_cells.left(), 195, room, 125), Qt::TextWordWrap,
                         tr("%1 The number in each cell is its %2.")
                             .arg(standingInWords(m_atlas), plan.subject().fitness.text().toLower()));
        letter(52, QFont::Normal);
        paintAxes(painter, plan, m_cells);
        letter(std::max(18, m_cell.height() / 10), QFont::Normal);
        painter.fillRect(m_cells, QColor(0x454b5a));
        const int gap = m_cell.width() / 100;
        const auto placeOf = [&](QPoint cell) {
            return QRect(m_cells.topLeft() +
                             QPoint(cell.x() * m_cell.width(), (plan.size().height() - 1 - cell.y()) * m_cell.height()),
                         m_cell)
                .adjusted(gap, gap, -gap, -gap);
        };
        for (int cell = 0; cell < plan.size().width() * plan.size().height(); ++cell) {
            painter.fillRect(placeOf({cell % plan.size().width(), cell / plan.size().width()}), QColor(0x22252e));
        }
        for (std::size_t index = 0; index < m_finds.size(); ++index) {
            paintCell(painter, placeOf(plan.cellOf(*m_finds[index])), m_pictures[index], fitnessLabel(*m_finds[index]));
        }
    }

    static InputError unknownType() { return InputError(tr("a poster's name must end in .png or .pdf")); }
    static Error notEncoded() { return Error(tr("the poster could not be encoded")); }

private:
    const Atlas& m_atlas;
    QString m_title;
    std::vector<Atlas::ElitePtr> m_finds;
    std::vector<QImage> m_pictures;
    QSize m_cell;
    QRect m_cells;
};

} // namespace

QByteArray posterFile(const Atlas& atlas, const QString& title, const QString& suffix, Job& job) {
    const bool isPdf = suffix.toLower() == u"pdf";
    if (!isPdf && suffix.toLower() != u"png") {
        throw Poster::unknownType();
    }
    Poster poster(atlas, title);
    poster.takePictures(job);
    if (job.isCancelled()) {
        return {};
    }
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (isPdf) {
        QPdfWriter page(&file);
        page.setTitle(title);
        page.setResolution(Poster::dotsPerInch);
        page.setPageSize(
            QPageSize(QSizeF(poster.size()) / Poster::dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        page.setPageMargins({});
        poster.paint(page);
    } else {
        QImage image(poster.size(), QImage::Format_RGB32);
        poster.paint(image);
        if (!image.save(&file, "PNG")) {
            throw Poster::notEncoded();
        }
    }
    return file.data();
}

} // namespace lifebench::search
