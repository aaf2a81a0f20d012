#include "ui/window/twins/split_view.h"

#include "ui/document/session.h"
#include "ui/document/twin_keeper.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/window/twins/twin_footage.h"
#include "ui/window/twins/twin_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lifebench {

SplitView::SplitView(Session& session, ModelView& view) : m_session(session), m_view(view) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    m_panes = {
        addPane(0, tr("Go on with the original, and end its twin."), [this] { m_session.twins().end(); }),
        addPane(1, tr("Go on with the twin. Undo brings the original back."), [this] { m_session.twins().keep(); })};
    m_panes[0].widget->layout()->addWidget(&view);
    static_cast<QBoxLayout*>(m_panes[0].widget->layout())->setStretchFactor(&view, 1);
    if (view.hasRunButtons()) {
        m_run = textButton(tr("Pause"), tr("Run or pause both worlds."));
        static_cast<QBoxLayout*>(m_panes[0].head->layout())->insertWidget(2, m_run);
        connect(m_run, &QToolButton::clicked, this,
                [this] { m_session.transport().setRunning(!m_session.transport().isBusy()); });
    }
    m_cameraWatch.setInterval(30); // A view does not tell when its camera moves.
    connect(&m_cameraWatch, &QTimer::timeout, this, &SplitView::shareCamera);
    connect(&session.twins(), &TwinKeeper::changed, this, &SplitView::followTwin);
    connect(&session.document(), &Document::changed, this, &SplitView::refresh);
    connect(&session.transport(), &Transport::changed, this, &SplitView::refresh);
    followTwin();
    if (Session* twin = session.twins().session()) { // The language has changed.
        twin->showTwin(*session.twins().state(), true);
    }
}

SplitView::~SplitView() {
    dropTwinView();
}

SplitView::Pane SplitView::addPane(std::size_t side, const QString& help, const std::function<void()>& keep) {
    const Pane pane{new QWidget, new QWidget, new QLabel};
    auto* swatch = new QLabel;
    swatch->setPixmap(swatchIcon(twinColors()[side]).pixmap(12, 12));
    pane.title->setObjectName(side == 0 ? "originalTitle" : "twinTitle");
    pane.title->setTextFormat(Qt::PlainText);
    pane.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* button = textButton(tr("Keep This One"), help);
    button->setObjectName(side == 0 ? "keepOriginal" : "keepTwin");
    connect(button, &QToolButton::clicked, this, keep);
    auto* head = new QHBoxLayout(pane.head);
    head->setContentsMargins(6, 1, 2, 1);
    head->addWidget(swatch);
    head->addWidget(pane.title, 1);
    head->addWidget(button);
    auto* column = new QVBoxLayout(pane.widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(pane.head);
    static_cast<QBoxLayout*>(layout())->addWidget(pane.widget, 1);
    return pane;
}

void SplitView::dropTwinView() {
    delete std::exchange(m_twinDocks, nullptr);
    delete std::exchange(m_twinView, nullptr);
}

void SplitView::followTwin() {
    dropTwinView();
    Session* twin = m_session.twins().session();
    if (twin != nullptr) {
        auto* banner = new Banner;
        m_twinView = m_session.ui().createView(*twin, *banner);
        m_twinDocks = new QWidget(this);
        m_twinDocks->hide();
        for (const ModelDock& dock : m_twinView->createDocks()) {
            dock.widget->setParent(m_twinDocks);
        }
        banner->setParent(m_twinDocks);
        // It is only looked at. Whatever is done to the original is done to both.
        m_twinView->setObjectName("twinView");
        m_twinView->setButtonsShown(false);
        m_twinView->setAttribute(Qt::WA_TransparentForMouseEvents);
        for (QWidget* part : m_twinView->findChildren<QWidget*>()) {
            part->setFocusPolicy(Qt::NoFocus);
        }
        for (QAction* action : m_twinView->findChildren<QAction*>()) {
            action->setShortcuts(QList<QKeySequence>());
        }
        static_cast<QBoxLayout*>(m_panes[1].widget->layout())->addWidget(m_twinView, 1);
        connect(twin, &Session::frameChanged, m_twinView, [this] { refresh(); });
        m_sharedCamera = {};
        shareCamera();
        m_cameraWatch.start();
    } else {
        m_cameraWatch.stop();
    }
    for (const Pane& pane : m_panes) {
        pane.widget->setSizePolicy(twin != nullptr ? QSizePolicy::Ignored : QSizePolicy::Preferred,
                                   QSizePolicy::Preferred);
    }
    m_panes[0].head->setVisible(twin != nullptr);
    m_panes[1].widget->setVisible(twin != nullptr);
    setButtonsShown(m_showsButtons);
    refresh();
}

void SplitView::setButtonsShown(bool shown) {
    m_showsButtons = shown;
    m_view.setButtonsShown(shown && m_twinView == nullptr);
}

void SplitView::refresh() {
    if (m_twinView == nullptr || !m_session.showsOpenRun()) {
        return;
    }
    for (std::size_t side = 0; const QString& title : twinTitles(m_session)) {
        m_panes[side++].title->setText(title);
    }
    if (m_run != nullptr) {
        m_run->setText(m_session.transport().isBusy() ? tr("Pause") : tr("Run"));
    }
}

void SplitView::shareCamera() {
    Parameters view = m_session.document().preset().view;
    m_view.storeCamera(view);
    if (std::exchange(m_sharedCamera, view) != view) {
        m_twinView->restoreCamera(view);
    }
}

std::shared_ptr<const Footage> SplitView::footage() const {
    if (m_twinView == nullptr) {
        return m_view.footage();
    }
    const auto promised = std::make_shared<std::promise<RunRecord>>();
    const std::shared_future<RunRecord> twinRun = promised->get_future();
    m_session.twins().withRecord([promised](RunRecord record) { promised->set_value(std::move(record)); });
    return std::make_shared<TwinFootage>(std::array{m_view.footage(), m_twinView->footage()}, twinTitles(m_session),
                                         twinRun);
}

} // namespace lifebench
