#pragma once

#include <QAbstractListModel>
#include <QSize>

namespace lifebench {

class NotebookKeeper;

/// The entries of a notebook, each with its thumbnail, its step and what happened.
class EntryList : public QAbstractListModel {
    Q_OBJECT
public:
    static constexpr QSize iconSize{56, 35};

    EntryList(const NotebookKeeper& keeper, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow(std::size_t first);

    const NotebookKeeper& m_keeper;
    quint64 m_serial;
    int m_rows;
};

} // namespace lifebench
