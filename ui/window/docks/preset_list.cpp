#include "ui/window/docks/preset_list.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>

namespace lifebench {
namespace {

constexpr QSize thumbnailSize(126, 84);
constexpr int tileWidth = thumbnailSize.width() + 10;

/// Tiles with the name under the picture, or where two would not fit, rows with the name beside a small one.
/// A heading takes a whole line, so that its group begins on the next.
class TileDelegate final : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // Chinese and Japanese may come from another font, whose lines are higher.
        const int line = option.fontMetrics.size(0, PresetList::tr("Presets")).height();
        if (isHeading(index)) {
            return {room(), line + (hasTiles() ? 12 : 6)};
        }
        return hasTiles() ? QSize(room() / (room() / tileWidth), thumbnailSize.height() + 2 * line + 8)
                          : QSize(room(), std::max(smallSize.height(), 2 * line) + 4);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        option->decorationSize = hasTiles() ? thumbnailSize : smallSize;
        QStyledItemDelegate::initStyleOption(option, index);
        if (hasTiles() && !isHeading(index)) {
            option->decorationPosition = QStyleOptionViewItem::Top;
            option->displayAlignment = Qt::AlignHCenter | Qt::AlignTop;
        }
    }

private:
    static constexpr QSize smallSize{51, 34};

    static bool isHeading(const QModelIndex& index) { return index.flags() == Qt::NoItemFlags; }
    [[nodiscard]] int room() const { return std::max(1, m_list.viewport()->width() - 2); }
    [[nodiscard]] bool hasTiles() const { return room() >= 2 * tileWidth; }

    const QListView& m_list;
};

QString notesOf(const PresetList::Entry& entry) {
    constexpr qsizetype longest = 1000;
    return entry.preset ? shownText(entry.preset->notes).left(longest) : entry.problem;
}

bool holdsAll(const PresetList::Entry& entry, const QStringList& words) {
    const QString text = PresetList::titleOf(entry) +
                         (entry.preset ? u' ' + entry.preset->name + u' ' + shownText(entry.preset->notes) : QString());
    return std::all_of(words.begin(), words.end(),
                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

PresetList::PresetList(const ModelUi& ui) : m_ui(ui), m_thumbnails(ui, 2 * thumbnailSize) {
    describe(this, tr("Presets"), tr("Click a preset to open it."));
    setItemDelegate(new TileDelegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // The tiles follow the width, and the height follows them.
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    for (const PresetGroup& group : builtInGroups()) {
        m_builtIn.push_back({shownText(group.heading)});
        for (const QString& name : group.names) {
            if (const Preset preset = builtInPreset(name); preset.model == ui.model) {
                (isLesson(name) ? m_lessons : m_builtIn.back()).entries.push_back({.path = {}, .preset = preset});
            }
        }
    }
    fill();
    connect(this, &QListWidget::itemClicked, this, &PresetList::choose);
    connect(&m_thumbnails, &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
}

QSize PresetList::sizeHint() const {
    return {3 * tileWidth + verticalScrollBar()->sizeHint().width() + 2 * frameWidth() + 8, 3 * tileWidth};
}

QString PresetList::titleOf(const Entry& entry) {
    constexpr qsizetype longest = 100;
    if (!entry.preset) {
        return tr("%1 (unreadable)").arg(excerpt(QFileInfo(entry.path).fileName()));
    }
    return shownText(entry.preset->name).simplified().left(longest);
}

void PresetList::setOwn(const std::vector<Entry>& entries) {
    std::vector<Entry> own = entries;
    std::erase_if(own, [this](const Entry& entry) { return entry.preset && entry.preset->model != m_ui.model; });
    if (own == m_own.entries) {
        return;
    }
    const QString selected = selectedOwn() != nullptr ? selectedOwn()->path : QString();
    m_rows.clear();
    m_own.entries = std::move(own);
    fill();
    for (int row = 0; row < count() && !selected.isEmpty() && selectedOwn() == nullptr; ++row) {
        if (const Entry* entry = m_rows.value(item(row)); entry != nullptr && entry->path == selected) {
            setCurrentRow(row);
        }
    }
}

void PresetList::search(const QString& words) {
    m_words = words.simplified().split(u' ', Qt::SkipEmptyParts);
    fill();
}

void PresetList::fill() {
    m_rows.clear();
    m_unpictured.clear();
    clear();
    addGroup(m_lessons);
    addGroup(m_own);
    for (const Group& group : m_builtIn) {
        addGroup(group);
    }
    markOpen(m_open);
}

void PresetList::addHeading(const QString& text) {
    auto* row = new QListWidgetItem(text, this);
    QFont bold = font();
    bold.setBold(true);
    row->setFont(bold);
    row->setFlags({});
    row->setForeground(QColor(0x80, 0x80, 0x80)); // Legible in both themes, which disabled text is not.
}

void PresetList::addGroup(const Group& group) {
    if (std::ranges::any_of(group.entries, [this](const Entry& each) { return holdsAll(each, m_words); })) {
        addHeading(group.heading);
    }
    QImage blank(2 * thumbnailSize, QImage::Format_ARGB32);
    blank.fill(QColor(128, 128, 128, 50));
    const QIcon waiting = pictureIcon(QPixmap::fromImage(blank));
    for (const Entry& entry : group.entries) {
        if (holdsAll(entry, m_words)) {
            auto* row = new QListWidgetItem(
                entry.preset ? waiting : style()->standardIcon(QStyle::SP_MessageBoxWarning), titleOf(entry), this);
            row->setToolTip(plainToolTip(notesOf(entry)));
            m_rows.insert(row, &entry);
            if (entry.preset) {
                m_unpictured << row;
            }
        }
    }
}

void PresetList::markOpen(const Preset& open) {
    m_open = open;
    QListWidgetItem* found = nullptr;
    for (int row = 0; row < count() && found == nullptr; ++row) {
        const Entry* entry = m_rows.value(item(row));
        found = entry != nullptr && entry->preset == open ? item(row) : nullptr;
    }
    // Of two that are alike, the one that was clicked stays selected.
    const Entry* current = m_rows.value(currentItem());
    setCurrentItem(current != nullptr && current->preset == open ? currentItem() : found);
}

void PresetList::chooseNeighbor(int offset) {
    const int start = currentRow() >= 0 || offset > 0 ? currentRow() : 0;
    for (int tried = 1; tried <= count(); ++tried) {
        const QListWidgetItem* row = item((start + count() + tried * offset) % count());
        if (const Entry* entry = m_rows.value(row); entry != nullptr && entry->preset) {
            choose(row);
            return;
        }
    }
}

const PresetList::Entry* PresetList::selectedOwn() const {
    const Entry* entry = m_rows.value(selectedItems().value(0));
    return entry != nullptr && !entry->path.isEmpty() ? entry : nullptr;
}

void PresetList::choose(const QListWidgetItem* row) {
    const Entry* entry = m_rows.value(row);
    if (entry != nullptr && entry->preset) {
        Q_EMIT chosen(Preset(*entry->preset)); // A copy, as opening it may change the list.
    } else if (entry != nullptr) {
        showError(this, tr("The preset was not opened."), entry->problem);
    }
}

/// It opens at the lessons, wherever the open preset is.
void PresetList::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    if (!std::exchange(m_wasShown, true)) {
        scrollToTop();
    }
}

void PresetList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentItem());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void PresetList::paintEvent(QPaintEvent* event) {
    // Asking here means that only the thumbnails that someone can see are ever drawn.
    m_unpictured.removeIf([this](QListWidgetItem* row) {
        const QImage image =
            visualItemRect(row).intersects(viewport()->rect()) ? m_thumbnails.of(*m_rows[row]->preset) : QImage();
        if (!image.isNull()) {
            row->setIcon(pictureIcon(QPixmap::fromImage(image)));
        }
        return !image.isNull();
    });
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.drawText(viewport()->rect().adjusted(6, 12, -6, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("No preset matches."));
    }
}

} // namespace lifebench
