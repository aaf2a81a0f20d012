#include "ui/compare/tick_menu.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QGridLayout>
#include <QListWidget>
#include <QMenu>
#include <QWidgetAction>

namespace lifebench::lab {

TickMenu::TickMenu(const QString& help) : m_list(new QListWidget) {
    setToolTip(plainToolTip(help));
    setPopupMode(InstantPopup);
    m_list->setAccessibleName(help);
    m_list->setIconSize({12, 12});
    m_list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_list->setMaximumSize(QSize(34, 24) * fontMetrics().height());
    auto* page = new QWidget;
    page->setFocusProxy(m_list);
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->addWidget(m_list, 0, 0, 1, 3);
    grid->setColumnStretch(2, 1);
    for (const bool all : {true, false}) {
        QToolButton* button =
            all ? textButton(tr("All"), tr("Tick every entry.")) : textButton(tr("None"), tr("Clear every tick."));
        grid->addWidget(button, 1, all ? 0 : 1);
        connect(button, &QToolButton::clicked, this, [this, all] { tickAll(all); });
    }
    auto* dropDown = new QMenu(this);
    auto* holder = new QWidgetAction(dropDown);
    holder->setDefaultWidget(page);
    dropDown->addAction(holder);
    setMenu(dropDown);
    connect(dropDown, &QMenu::aboutToShow, m_list, [this, dropDown, holder] {
        // A menu measures its entries only when one is added.
        dropDown->removeAction(holder);
        dropDown->addAction(holder);
        m_list->setFocus();
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_entries[m_list->row(item)].ticked = item->checkState() == Qt::Checked;
        Q_EMIT changed();
    });
}

void TickMenu::setEntries(const QString& title, const QList<Entry>& entries) {
    const auto ticked = std::count_if(entries.begin(), entries.end(), std::mem_fn(&Entry::ticked));
    setText(ticked == entries.size() ? title : tr("%1: %L2 of %L3").arg(title).arg(ticked).arg(entries.size()));
    setAccessibleName(text());
    if (std::exchange(m_entries, entries) == entries) {
        return;
    }
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Entry& entry : entries) {
        auto* item = new QListWidgetItem(entry.color.isValid() ? swatchIcon(entry.color) : QIcon(), entry.name, m_list);
        item->setCheckState(entry.ticked ? Qt::Checked : Qt::Unchecked);
    }
}

void TickMenu::tickAll(bool ticked) {
    QSignalBlocker quiet(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        m_entries[row].ticked = ticked;
    }
    quiet.unblock();
    Q_EMIT changed();
}

} // namespace lifebench::lab
