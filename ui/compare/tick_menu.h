#pragma once

#include <QToolButton>

class QListWidget;

namespace lifebench::lab {

/// A button that drops down a list of any length, in which entries are ticked.
class TickMenu : public QToolButton {
    Q_OBJECT
public:
    struct Entry {
        QString name;
        QColor color{}; ///< Invalid for none.
        bool ticked = true;

        bool operator==(const Entry&) const = default;
    };

    explicit TickMenu(const QString& help);

    /// The button says `title`, and how many are ticked if not all are.
    void setEntries(const QString& title, const QList<Entry>& entries);
    [[nodiscard]] const QList<Entry>& entries() const { return m_entries; }

Q_SIGNALS:
    void changed();

private:
    void tickAll(bool ticked);

    QListWidget* m_list;
    QList<Entry> m_entries;
};

} // namespace lifebench::lab
