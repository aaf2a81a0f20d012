#pragma once

#include "ui/search/search_runner.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lifebench::search {

class Gallery;

/// The buttons that steer an atlas, and what the last of them brought.
class AtlasTools : public QWidget {
    Q_OBJECT
public:
    AtlasTools(SearchRunner& search, const Gallery& gallery, std::function<QJsonValue()> ownGenome);

    /// Call it again when the round has changed.
    void display(const std::shared_ptr<Round>& round);

private:
    void refresh();
    void add(const QJsonValue& genome);
    void addFile();

    SearchRunner& m_search;
    const Gallery& m_gallery;
    std::function<QJsonValue()> m_ownGenome;
    std::shared_ptr<Round> m_round;
    QPushButton* m_aim;
    QPushButton* m_release;
    QLabel* m_outcome;
};

} // namespace lifebench::search
