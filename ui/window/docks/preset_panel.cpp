#include "ui/window/docks/preset_panel.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "ui/document/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/tasks/background.h"
#include "ui/window/docks/preset_list.h"

#include <QAction>
#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifebench {

PresetPanel::PresetPanel(const ModelUi& ui, Session& session, const ModelView& view)
    : m_session(session), m_view(view), m_library(PresetLibrary::ofUser()), m_search(new QLineEdit),
      m_list(new PresetList(ui)) {
    m_search->setObjectName("presetSearch");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    describe(m_search, tr("Search the presets"), tr("Show only the presets whose name or notes hold these words."));
    describe(m_search->findChild<QToolButton*>(), tr("Clear the search"), tr("Show all presets again."));
    QToolButton* addButton = textButton(tr("Add…"), tr("Keep the present settings as a preset of your own."));
    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addWidget(addButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addWidget(createOwnButtons());

    const Document& document = session.document();
    connect(m_list, &PresetList::chosen, this, &PresetPanel::chosen);
    connect(m_search, &QLineEdit::textChanged, m_list, &PresetList::search);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(addButton, &QToolButton::clicked, this, &PresetPanel::add);
    connect(&document, &Document::replaced, this, [this, &document] { m_list->markOpen(document.preset()); });
    connect(&m_folderWatcher, &QFileSystemWatcher::directoryChanged, this, &PresetPanel::reload);
    m_list->markOpen(document.preset());
    QDir().mkpath(m_library.folder()); // Or it could not be watched for what another window adds.
    reload();
}

QWidget* PresetPanel::createOwnButtons() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto addCommand = [&](const QString& text, const QString& help, Qt::Key key, void (PresetPanel::*command)()) {
        QAction* action = m_list->addAction(text, key, this, command);
        action->setShortcutContext(Qt::WidgetShortcut);
        QToolButton* button = textButton(text, help);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, command);
        return button;
    };
    QToolButton* renameButton =
        addCommand(tr("Rename…"), tr("Give the selected preset another name."), Qt::Key_F2, &PresetPanel::rename);
    addCommand(tr("Remove…"), tr("Delete the selected preset."), Qt::Key_Delete, &PresetPanel::remove);
    const auto refresh = [this, buttons, renameButton] {
        const PresetList::Entry* own = m_list->selectedOwn();
        buttons->setVisible(own != nullptr);
        renameButton->setEnabled(own != nullptr && own->preset);
        m_list->actions().front()->setEnabled(renameButton->isEnabled());
        m_list->setContextMenuPolicy(own != nullptr ? Qt::ActionsContextMenu : Qt::PreventContextMenu);
    };
    connect(m_list, &QListWidget::itemSelectionChanged, buttons, refresh);
    buttons->hide();
    m_list->setContextMenuPolicy(Qt::PreventContextMenu);
    return buttons;
}

void PresetPanel::chooseNeighbor(int offset) {
    m_list->chooseNeighbor(offset);
}

void PresetPanel::reload() {
    if (m_folderWatcher.directories().isEmpty() && QDir(m_library.folder()).exists()) {
        m_folderWatcher.addPath(m_library.folder());
    }
    m_listing.follow([library = m_library](Job& /*job*/) { return library.entries(); },
                     [this](const std::vector<PresetLibrary::Entry>& entries) { m_list->setOwn(entries); });
}

QString PresetPanel::askForName(const QString& title, const QString& proposal) {
    QInputDialog dialog(this);
    dialog.setWindowTitle(title);
    dialog.setLabelText(tr("&Name of the preset:"));
    dialog.setTextValue(proposal);
    dialog.resize(22 * fontMetrics().height(), 0);
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified() : QString();
}

void PresetPanel::add() {
    Document& document = m_session.document();
    Preset named = relabelled(document.preset());
    named.name = askForName(tr("Add Preset"), shownText(named.name));
    if (named.name.isEmpty()) {
        return;
    }
    Preset kept = named;
    m_view.storeCamera(kept.view);
    changeLibrary(
        tr("The preset was not added."), [library = m_library, kept] { library.add(kept); },
        [this, &document, named, kept, before = document.preset()] {
            m_search->clear();
            m_list->markOpen(kept);
            // Unless it belongs to a saved run, the document now is this preset, and has nothing more to lose.
            if (document.preset() == before && m_session.openRun().path().isEmpty()) {
                document.edit(tr("Rename"), named);
                document.setSaved(named);
            }
        });
}

void PresetPanel::rename() {
    const PresetList::Entry* own = m_list->selectedOwn();
    if (own == nullptr || !own->preset) {
        return;
    }
    const QString path = own->path;
    const QString name = askForName(tr("Rename Preset"), own->preset->name);
    if (!name.isEmpty()) {
        changeLibrary(tr("The preset was not renamed."), [path, name] { PresetLibrary::rename(path, name); });
    }
}

void PresetPanel::remove() {
    const PresetList::Entry* own = m_list->selectedOwn();
    if (own == nullptr) {
        return;
    }
    const QString path = own->path;
    QMessageBox question(QMessageBox::Question, tr("Remove Preset"),
                         tr("Remove \"%1\" from your presets? This cannot be undone.").arg(PresetList::titleOf(*own)),
                         QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* confirm = question.addButton(tr("&Remove"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    if (question.clickedButton() == confirm) {
        changeLibrary(tr("The preset was not removed."), [path] { PresetLibrary::remove(path); });
    }
}

void PresetPanel::changeLibrary(const QString& failure, std::function<void()> work,
                                const std::function<void()>& onSuccess) {
    writeInBackground(this, failure, std::move(work), [this, onSuccess] {
        if (onSuccess) {
            onSuccess();
        }
        reload();
    });
}

} // namespace lifebench
