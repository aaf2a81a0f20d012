#pragma once

#include "ui/document/model_ui.h"

#include <QTimer>

#include <array>

class QLabel;
class QToolButton;

namespace lifebench {

/// A model's view, and while its run has a twin, a second one beside it that follows its camera.
class SplitView : public QWidget {
    Q_OBJECT
public:
    /// It takes `view` over.
    SplitView(Session& session, ModelView& view);
    ~SplitView() override;

    /// As ModelView::setButtonsShown. Beside a twin the view's own are hidden, so that both worlds have one size.
    void setButtonsShown(bool shown);

    /// As ModelView::footage, of both if there are two.
    [[nodiscard]] std::shared_ptr<const Footage> footage() const;

private:
    struct Pane {
        QWidget* widget = nullptr;
        QWidget* head = nullptr;
        QLabel* title = nullptr;
    };

    Pane addPane(std::size_t side, const QString& help, const std::function<void()>& keep);
    void dropTwinView();
    void followTwin();
    void refresh();
    void shareCamera();

    Session& m_session;
    ModelView& m_view;
    std::array<Pane, 2> m_panes;
    QToolButton* m_run = nullptr; ///< For a model whose only such button is among its own.
    ModelView* m_twinView = nullptr;
    QWidget* m_twinDocks = nullptr; ///< Holds what the twin's view makes and nobody sees.
    Parameters m_sharedCamera;
    bool m_showsButtons = true;
    QTimer m_cameraWatch;
};

} // namespace lifebench
