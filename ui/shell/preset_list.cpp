#include "ui/shell/preset_list.h"

#include "core/base/parallel.h"
#include "core/io/built_ins.h"
#include "ui/shell/document.h"
#include "ui/widgets/messages.h"

#include <QKeyEvent>

namespace lifebench {
namespace {

constexpr QSize thumbnailSize(51, 34);

QIcon iconOf(const QImage& image) {
    QIcon icon(QPixmap::fromImage(image));
    icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected); // Or the selection's colour would tint it.
    return icon;
}

} // namespace

PresetList::PresetList(const ModelUi& ui, const Document& document) {
    describe(this, tr("Presets"), tr("Click a preset to open it."));
    setIconSize(thumbnailSize);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(1);
    QImage blank(thumbnailSize, QImage::Format_RGB32);
    blank.fill(Qt::black);
    for (const QString& name : builtInNames()) {
        const Preset preset = builtInPreset(name);
        if (preset.model == ui.model) {
            auto* entry = new QListWidgetItem(iconOf(blank), shownText(preset.name), this);
            entry->setData(Qt::UserRole, name);
            entry->setToolTip(plainToolTip(shownText(preset.notes)));
            m_presets.push_back(preset);
        }
    }
    markOpenPreset(document.preset());
    connect(&document, &Document::replaced, this, [this, &document] { markOpenPreset(document.preset()); });
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* entry) { Q_EMIT chosen(entry->data(Qt::UserRole).toString()); });

    m_painter = std::jthread([this, draw = ui.thumbnail] {
        withThreads(1, [&] {
            for (int row = 0; const Preset& preset : m_presets) {
                const QImage image = draw(preset, 2 * thumbnailSize, m_interrupt);
                QMetaObject::invokeMethod(
                    this, [this, row, image] { item(row)->setIcon(iconOf(image)); }, Qt::QueuedConnection);
                ++row;
            }
        });
    });
}

PresetList::~PresetList() {
    m_interrupt.request();
}

void PresetList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr) {
        Q_EMIT itemClicked(currentItem());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void PresetList::markOpenPreset(const Preset& open) {
    const auto found = std::find(m_presets.begin(), m_presets.end(), open);
    setCurrentRow(found == m_presets.end() ? -1 : static_cast<int>(found - m_presets.begin()));
}

} // namespace lifebench
