#include "ui/models/floys/applet_buttons.h"

#include "core/models/floys/floy_simulation.h"
#include "core/models/floys/keys.h"
#include "ui/document/session.h"
#include "ui/models/floys/properties_dialog.h"
#include "ui/models/floys/tone.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lifebench::floys {

AppletButtons::AppletButtons(Session& session) : m_session(session), m_pace(new QLabel) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 1, 2, 0);
    row->setSpacing(2);
    const auto add = [&](const QString& text, const QString& help, const std::function<void()>& work) {
        QToolButton* button = textButton(text, help);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(text) + 10); // This leaves room for the gallery.
        row->addWidget(button, 1);
        connect(button, &QToolButton::clicked, this, work);
        return button;
    };
    add(tr("Start"), tr("Run a fresh flock."), [this] { startFresh(tr("Start"), {}); });
    m_pause = add(tr("Continue"), tr("Pause the flock, or let it go on."),
                  [this] { m_session.transport().setRunning(!m_session.transport().isBusy()); });
    m_pause->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // Or the row would shift as its text changes.
    add(tr("Stop"), tr("Halt the flock, and clear it away. Undo brings it back."), [this] { stop(); });
    add(tr("Properties"), tr("Open the Floy Control dialog."), [this] { showProperties(); });
    add(tr("Slower"), tr("Lengthen the delay between steps."), [this] { changeDelay(true); })->setAutoRepeat(true);
    m_pace->setObjectName("pace");
    m_pace->setAlignment(Qt::AlignCenter);
    m_pace->setMinimumWidth(fontMetrics().horizontalAdvance(paceText(1000) + u' '));
    row->addWidget(m_pace);
    add(tr("Faster"), tr("Shorten the delay between steps. After the shortest comes full speed."), [this] {
        changeDelay(false);
    })->setAutoRepeat(true);
    add(tr("Default"), tr("Restore the default properties, with a fresh flock of locals."),
        [this] { restoreDefaults(); });
    m_behavior = add(tr("Behavior"), tr("Go to the next of Default, Calm, Busy and Frantic, with a fresh flock."),
                     [this] { nextBehavior(); });
    m_strangers = add(tr("Strangers"),
                      tr("Turn one local into a stranger, in the corner. An evolving flock always has exactly one."),
                      [this] { m_session.perform(FloySimulation::strangerEvent()); });
    m_sound = add(tr("Sound"), tr("Play a tone when a Floy hits a wall."), [this] { checkSound(); });
    m_sound->setCheckable(true);

    connect(&session.transport(), &Transport::changed, this, &AppletButtons::refresh);
    connect(&session.document(), &Document::changed, this, &AppletButtons::refresh);
    connect(&session.document(), &Document::swapped, this,
            [this](const Preset& /*before*/, const Edit& edit) { m_cleared = m_cleared && !edit.displaced; });
    refresh();
}

bool AppletButtons::wantsSound() const {
    return m_sound->isChecked();
}

void AppletButtons::checkSound() {
    const QString obstacle = wantsSound() ? Tone::obstacle() : QString();
    if (!obstacle.isEmpty()) {
        m_sound->setChecked(false);
        showError(this, tr("There can be no sound."), obstacle);
    }
}

QString AppletButtons::paceText(double pace) const {
    return pace > 0 ? m_session.document().model().info().rateLabel.text().arg(
                          locale().toString(pace, 'f', pace < 10 ? 1 : 0))
                    : tr("Full speed");
}

void AppletButtons::refresh() {
    m_pace->setText(paceText(m_session.transport().pace()));
    m_pause->setText(m_session.transport().isBusy() ? tr("Pause") : tr("Continue"));
    for (QToolButton* button : {m_behavior, m_strangers}) {
        button->setEnabled(!m_session.document().parameters().flag(keys::evolving));
    }
    if (m_session.transport().isBusy() && std::exchange(m_cleared, false)) {
        Q_EMIT clearedChanged();
    }
}

void AppletButtons::startFresh(const QString& text, const Changes& changes) {
    Preset next = m_session.document().preset();
    next.change(changes);
    replaceFlock(text, next);
    m_session.transport().setRunning(true);
}

void AppletButtons::replaceFlock(const QString& text, const Preset& next) {
    const bool hasEvolved =
        m_session.document().parameters().flag(keys::evolving) && m_session.frame() && m_session.frame()->step > 0;
    m_session.openRun().restart(text, next);
    if (hasEvolved) {
        Q_EMIT evolutionEnded();
    }
}

void AppletButtons::stop() {
    m_session.transport().setRunning(false);
    replaceFlock(tr("Stop"), m_session.document().preset());
    m_cleared = true;
    Q_EMIT clearedChanged();
}

void AppletButtons::showProperties() {
    const bool wasRunning = m_session.transport().isRunning();
    m_session.transport().setRunning(false);
    auto* dialog = new PropertiesDialog(m_session.document(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { startFresh(tr("Change the Floys' properties"), dialog->changes()); });
    connect(dialog, &QDialog::rejected, this, [this, wasRunning] { m_session.transport().setRunning(wasRunning); });
    dialog->open();
}

void AppletButtons::changeDelay(bool slower) {
    constexpr int fineBelow = 10;
    constexpr int longest = 150;
    const int delay = m_session.document().parameters().integer(keys::delay);
    if (slower ? m_session.transport().pace() == 0 : delay == 1) {
        m_session.transport().setPace(slower ? 1000.0 / delay : 0);
        return;
    }
    const int longer = std::max(delay, std::min(delay + (delay < fineBelow ? 1 : 10), longest));
    const int shorter = delay <= fineBelow ? std::max(delay - 1, 1) : std::clamp(delay - 10, fineBelow, longest);
    m_session.document().change(slower ? tr("Slower") : tr("Faster"),
                                {{keys::delay, static_cast<double>(slower ? longer : shorter)}});
}

void AppletButtons::restoreDefaults() {
    Changes changes;
    for (const QString& key : propertyKeys() + QStringList{"strangers"}) {
        changes.push_back({key, m_session.document().model().info().parameters.at(key).defaultValue});
    }
    startFresh(tr("Restore the defaults"), changes);
}

std::optional<std::size_t> AppletButtons::currentBehavior() const {
    const Parameters& parameters = m_session.document().parameters();
    for (std::size_t index = 0; const Behavior& behavior : behaviors()) {
        if (std::all_of(behavior.changes.begin(), behavior.changes.end(),
                        [&](const Change& change) { return parameters.value(change.key) == change.value; })) {
            return index;
        }
        ++index;
    }
    return std::nullopt;
}

QString AppletButtons::behaviorName() const {
    const std::optional<std::size_t> index = currentBehavior();
    return index ? behaviors()[*index].name.text() : QString();
}

void AppletButtons::nextBehavior() {
    const std::optional<std::size_t> index = currentBehavior();
    const Behavior& next = behaviors()[index ? (*index + 1) % behaviors().size() : 0];
    startFresh(tr("Behavior: %1").arg(next.name.text()), next.changes);
}

} // namespace lifebench::floys
