#pragma once

#include "core/formats/own/opened.h"
#include "ui/models/ecosystem/specimen.h"

#include <QWidget>

namespace lifebench {
class Banner;
class Session;
} // namespace lifebench

namespace lifebench::ecosystem {

/// Takes genomes to and from files and the clipboard.
class GenomeCommands : public QObject {
    Q_OBJECT
public:
    GenomeCommands(Session& session, Specimen& specimen, Banner& banner, QWidget& owner);

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }

    /// Makes the first the design, and offers to start a run from them all.
    void open(const QJsonArray& genomes, const Preset& home);
    void copy() const;
    void paste();

private:
    void take(const QString& failure, const std::function<Opened()>& read);
    void save(const QString& name, std::vector<Genome> genomes);

    Session& m_session;
    Specimen& m_specimen;
    Banner& m_banner;
    QWidget& m_owner;
    QList<QAction*> m_actions;
};

} // namespace lifebench::ecosystem
