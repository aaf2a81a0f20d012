#pragma once

#include "ui/search/round.h"
#include "ui/widgets/tasks/throttle.h"

namespace lifebench::search {

/// Keeps a safety copy of each round that has results and is not saved.
class RoundAutosave : public QObject {
    Q_OBJECT
public:
    explicit RoundAutosave(QString folder);

    /// Call it when the round has changed.
    void follow(const std::shared_ptr<Round>& round);

Q_SIGNALS:
    /// Once, until a copy succeeds again.
    void failed(const QString& message);

private:
    void catchUp();

    QString m_folder;
    QList<std::shared_ptr<Round>> m_behind;
    Throttle m_soon;
    bool m_hasFailed = false;
};

} // namespace lifebench::search
