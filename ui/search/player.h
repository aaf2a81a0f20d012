#pragma once

#include "ui/search/search_runner.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace lifebench {

class ChartView;
class Session;
class WorldView;

namespace search {

class AtlasTools;
class Gallery;
class Preview;

/// The side of the search window that plays a find, offers what can be done with it, and charts the round.
class Player : public QWidget {
    Q_OBJECT
public:
    Player(Session& session, SearchRunner& search, Gallery& gallery, const std::function<QJsonValue()>& ownGenome);

    /// Call it again when the round has changed. Without a round, it only plays the world.
    void display(const std::shared_ptr<Round>& round);

    /// Notes that the main window now plays this copy of a larger world.
    void noteOpened(const Preset& copy, const Preset& fullSize);
    /// The world that is playing, at its full size if it is a smaller copy.
    [[nodiscard]] Preset fullWorld() const;

Q_SIGNALS:
    void chosen(std::size_t number);
    void moreWanted();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    void useTable();
    void showFrame();

    Session& m_session;
    bool m_hasTables;
    QLabel* m_playing;
    QStackedWidget* m_screens;
    WorldView* m_world;
    Preview* m_preview;
    QPushButton* m_breed;
    QPushButton* m_use;
    AtlasTools* m_tools;
    ChartView* m_scatter;
    ChartView* m_progress;
    QLabel* m_key;
    std::shared_ptr<Round> m_round;

    struct Replay {
        Preset copy;
        Preset fullSize;
    };
    std::optional<Replay> m_replay;
};

} // namespace search
} // namespace lifebench
