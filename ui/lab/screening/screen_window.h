#pragma once

#include "ui/lab/screening/round_autosave.h"
#include "ui/lab/screening/search.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace lifebench {

class ChartView;
class Session;
class WorldView;

namespace screening {

class Gallery;
class OptionForm;

/// Lab > Screen: searches for good rule tables for the world in the particles' workspace, and replays them there.
class ScreenWindow : public QWidget {
    Q_OBJECT
public:
    /// Starts `preset` in the session and then calls `done`, unless the user would rather keep what is there.
    using OpenPreset = std::function<void(const Preset& preset, const std::function<void()>& done)>;

    ScreenWindow(Session& session, OpenPreset openPreset, const QString& autosaveFolder, QWidget* parent);

    /// The round on show. Null before the first.
    [[nodiscard]] const Round* round() const { return m_round.get(); }

    /// Lists a round that has its results already, and shows it.
    void restore(const std::shared_ptr<Round>& round);
    /// Before the program ends: asks, if results that took some trouble are not saved.
    bool mayDropResults();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createControls();
    QLayout* createResults();
    QLayout* createPlayer();
    void useTable();

    /// The world that is playing, at its full size if it is a smaller copy.
    [[nodiscard]] Preset fullWorld() const;
    void start(Source source);
    void list(const std::shared_ptr<Round>& round);
    void replay(std::size_t number);
    void save();
    void showRound();
    void showFrame();
    void refreshControls();

    Session& m_session;
    OpenPreset m_openPreset;
    OptionForm* m_form;
    Gallery* m_gallery;
    ChartView* m_scatter;
    WorldView* m_world;
    TaskBar* m_bar;
    QComboBox* m_roundList;
    QLabel* m_playing;
    QLabel* m_status;
    QPushButton* m_start = nullptr;
    QPushButton* m_breed = nullptr;
    QPushButton* m_back = nullptr;
    QList<QPushButton*> m_needResults;
    Search m_search;
    RoundAutosave m_autosave;
    std::vector<std::shared_ptr<Round>> m_rounds;
    std::shared_ptr<Round> m_round;

    struct Replay {
        Preset copy;
        Preset fullSize;
    };
    std::optional<Replay> m_replay;
};

} // namespace screening
} // namespace lifebench
