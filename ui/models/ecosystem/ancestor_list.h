#pragma once

#include "ui/models/ecosystem/specimen.h"

#include <QListWidget>

namespace lifebench {
class Session;
} // namespace lifebench

namespace lifebench::ecosystem {

/// The line of an organism's ancestors, with what changed at each birth. Choosing one makes it the specimen.
class AncestorList : public QListWidget {
    Q_OBJECT
public:
    AncestorList(Session& session, Specimen& specimen);

    /// Asks the run for them. Until it answers, and if it has forgotten the organism, that stands alone.
    void showLineOf(const Organism& organism);
    void forget();

private:
    void fill(std::vector<Birth> line);

    Session& m_session;
    std::vector<Birth> m_line; ///< From the organism back to its founder.
    OrganismId m_family = 0;
};

} // namespace lifebench::ecosystem
