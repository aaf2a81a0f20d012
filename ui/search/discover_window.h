#pragma once

#include "ui/search/round_autosave.h"
#include "ui/search/search_runner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace lifebench {

class Fold;
class Session;

namespace search {

class Gallery;
class OptionForm;
class Player;

/// Lab > Discover: searches in the world of one workspace, and opens the finds there.
class DiscoverWindow : public QWidget {
    Q_OBJECT
public:
    struct Host {
        /// Shows the find in the workspace.
        std::function<void(const Specimen& specimen)> open;
        std::function<QJsonValue()> ownGenome;
    };
    enum class Way : std::uint8_t { Screening, Atlas };

    DiscoverWindow(Session& session, Host host, const QString& autosaveFolder, QWidget* parent);

    /// Only rule tables can be screened.
    void setWay(Way way);

    /// The round on show. Null before the first.
    [[nodiscard]] const Round* round() const { return m_round.get(); }

    /// Lists a round that has its results already, and shows it.
    void restore(const std::shared_ptr<Round>& round);
    /// Before the program ends: asks, if results that took some trouble are not saved.
    bool mayDropResults();

private:
    QWidget* createControls();
    QLayout* createResults();
    void showOptions();

    [[nodiscard]] bool makesAtlas() const;
    /// Begins a round in the world of the main window at its full size, with a seed that no round of its kind has had.
    void start(Method method);
    /// What Go On takes the round on show to.
    [[nodiscard]] std::int64_t nextBudget() const;
    void goOn();
    void list(const std::shared_ptr<Round>& round);
    void replay(std::size_t number);
    void showRound();
    void refreshControls();
    [[nodiscard]] QString statusText() const;

    Host m_host;
    QComboBox* m_ways;
    Fold* m_more;
    OptionForm* m_screeningForm = nullptr;
    OptionForm* m_atlasForm;
    QCheckBox* m_control;
    Gallery* m_gallery;
    TaskBar* m_bar;
    QComboBox* m_roundList;
    QLabel* m_status;
    QPushButton* m_start = nullptr;
    QPushButton* m_goOn = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_export = nullptr;
    QList<QAction*> m_atlasExports;
    SearchRunner m_search;
    Player* m_player;
    RoundAutosave m_autosave;
    std::vector<std::shared_ptr<Round>> m_rounds;
    std::shared_ptr<Round> m_round;
};

} // namespace search
} // namespace lifebench
