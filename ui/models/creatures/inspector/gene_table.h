#pragma once

#include "ui/models/creatures/inspector/inspection.h"

#include <QTableView>

namespace lifebench::creatures {

/// The genes of the inspected body's joints or muscles. Those that differ from the parent's are bold.
class GeneTable : public QTableView {
    Q_OBJECT
public:
    GeneTable(Inspection& inspection, Part::Kind kind);

Q_SIGNALS:
    void rejected(const QString& message);

private:
    class Genes;
};

} // namespace lifebench::creatures
