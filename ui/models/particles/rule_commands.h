#pragma once

#include "core/run/simulation.h"

#include <QAction>

namespace lifebench {
class Session;
}

namespace lifebench::particles {

/// The commands that bring other rules: at once, with a new start, or by a glide.
class RuleCommands : public QObject {
    Q_OBJECT
public:
    RuleCommands(Session& session, QWidget* parent);

    [[nodiscard]] QList<QAction*> actions() const { return findChildren<QAction*>(); }

private:
    void add(const QString& text, const QKeySequence& key, const QString& help, void (RuleCommands::*command)());
    void randomize();
    void startAnew();
    void glideToRandom();
    void askForGlide();

    Session& m_session;
    Step m_glideSteps = 300;
};

} // namespace lifebench::particles
