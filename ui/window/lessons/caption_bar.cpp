#include "ui/window/lessons/caption_bar.h"

#include "core/formats/own/built_ins.h"
#include "core/formats/own/labels.h"
#include "ui/document/lesson_guide.h"
#include "ui/document/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messages.h"
#include "ui/window/lessons/lesson_editor.h"
#include "ui/window/lessons/lesson_sliders.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QResizeEvent>
#include <QToolButton>

namespace lifebench {
namespace {

int wrappedHeight(const QLabel& label, const QString& text) {
    return label.fontMetrics().boundingRect(0, 0, std::max(label.width(), 100), 0, Qt::TextWordWrap, text).height();
}

/// As much of the text as the label can show in this height.
QString cutToFit(const QLabel& label, const QString& text, int height) {
    constexpr qsizetype mostShown = 2000;
    if (text.size() <= mostShown && wrappedHeight(label, text) <= height) {
        return text;
    }
    qsizetype fits = 0;
    for (qsizetype tooLong = std::min(text.size(), mostShown); tooLong - fits > 1;) {
        const qsizetype middle = (fits + tooLong) / 2;
        (wrappedHeight(label, text.left(middle) + u'…') <= height ? fits : tooLong) = middle;
    }
    return text.left(fits > 0 && text[fits - 1].isHighSurrogate() ? fits - 1 : fits) + u'…';
}

QLabel* plainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

CaptionBar::CaptionBar(LessonGuide& guide, Place place)
    : m_guide(guide), m_place(place), m_heading(plainLabel("captionHeading")), m_verdict(plainLabel("captionVerdict")),
      m_text(plainLabel("captionText")) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QFont bold;
    bold.setBold(true);
    m_heading->setFont(bold);
    m_verdict->setFont(bold);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setAccessibleName(tr("Caption"));
    m_text->installEventFilter(this);
    m_buttons = createButtons();
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_verdict);
    top->addWidget(m_buttons);
    auto* below = new QHBoxLayout;
    below->addWidget(m_text, 3, Qt::AlignTop);
    if (place == Place::Window) {
        m_sliders = new LessonSliders(guide, LessonSliders::Otherwise::Nothing);
        below->addWidget(m_sliders, 2, Qt::AlignTop);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 4, place == Place::Window ? 2 : 6);
    column->setSpacing(0);
    column->addLayout(top);
    column->addLayout(below);

    connect(&guide, &LessonGuide::stepChanged, this, &CaptionBar::showText);
    connect(&guide.session().document(), &Document::changed, this, &CaptionBar::showText);
    connect(&guide, &LessonGuide::changed, this, &CaptionBar::showProgress);
    showText();
    showProgress();
}

QWidget* CaptionBar::createButtons() {
    m_back = textButton(tr("Go Back"), tr("Show the step before. The world stays as it is."));
    m_doIt = textButton(tr("Do It"), tr("Do what the caption says. You can also do it by hand."));
    m_next = textButton(tr("Next"), tr("Show the next step."));
    QToolButton* more = textButton(tr("Lesson"), tr("Start this lesson over, edit it or leave it."));
    m_back->setObjectName("stepBack");
    m_doIt->setObjectName("doIt");
    m_next->setObjectName("stepNext");
    more->setAutoRaise(true);
    more->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(more);
    menu->addAction(tr("Start Over"), &m_guide, &LessonGuide::startOver);
    menu->addAction(tr("Edit the Lesson…"), this, [this] { LessonEditor::showFor(m_guide, window()); });
    menu->addAction(tr("Leave the Lesson"), this, [this] { m_guide.setLesson(tr("Leave the lesson"), {}); });
    more->setMenu(menu);
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(3);
    for (QToolButton* button : {m_back, m_doIt, m_next, more}) {
        row->addWidget(button);
    }
    connect(m_back, &QToolButton::clicked, &m_guide, &LessonGuide::back);
    connect(m_doIt, &QToolButton::clicked, this, &CaptionBar::doIt);
    connect(m_next, &QToolButton::clicked, &m_guide, &LessonGuide::next);
    return buttons;
}

void CaptionBar::doIt() {
    attempt(window(), tr("This step does not suit the world as it now is."), [this] { m_guide.doIt(); });
}

void CaptionBar::goOn() {
    if (m_guide.canDoIt()) {
        doIt();
    } else if (m_guide.step() != nullptr && m_guide.progress() != LessonGuide::Progress::UnderWay) {
        m_guide.next();
    }
}

bool CaptionBar::eventFilter(QObject* target, QEvent* event) {
    const bool isWider =
        event->type() == QEvent::Resize && static_cast<QResizeEvent*>(event)->oldSize().width() != m_text->width();
    if (isWider || event->type() == QEvent::FontChange) {
        QMetaObject::invokeMethod(this, &CaptionBar::showText, Qt::QueuedConnection);
    }
    return QFrame::eventFilter(target, event);
}

void CaptionBar::showText() {
    const LessonStep* step = m_guide.step();
    const Preset& present = m_guide.session().document().preset();
    const bool isPresented = m_place == Place::Presentation;
    // In the window a note stays for the user to follow, as in its dock.
    const Preset preset = step == nullptr && isPresented ? relabelled(present) : present;
    const QString name = shownText(preset.name).simplified();
    const QString whole = shownText(step != nullptr ? step->caption : preset.notes).simplified();
    m_heading->setText(step != nullptr ? tr("%1  (%2 of %3)")
                                             .arg(name.left(200), QString::number(m_guide.index() + 1),
                                                  QString::number(m_guide.count()))
                                       : name.left(200));
    m_heading->setVisible(step != nullptr || isPresented);
    m_buttons->setVisible(step != nullptr);
    if (m_sliders != nullptr) {
        m_sliders->setVisible(!m_sliders->isEmpty());
    }
    const int line = m_text->fontMetrics().lineSpacing();
    const int mostLines = step != nullptr ? 8 : isPresented ? 3 : std::max(1, 36 / line);
    const QString text = cutToFit(*m_text, whole, mostLines * line + 2);
    m_text->setText(text);
    m_text->setToolTip(text == whole ? QString() : plainToolTip(whole.left(2000)));
    m_text->setFixedHeight(text.isEmpty() ? 0 : wrappedHeight(*m_text, text));
    const bool isEmpty = whole.isEmpty() && (!isPresented || name.isEmpty());
    if (std::exchange(m_isEmpty, isEmpty) != isEmpty) {
        Q_EMIT emptinessChanged();
    }
}

void CaptionBar::showProgress() {
    const std::optional<StepOutcome>& outcome = m_guide.outcome();
    const bool isUnderWay = m_guide.progress() == LessonGuide::Progress::UnderWay;
    m_verdict->setVisible(outcome.has_value());
    if (outcome) {
        m_verdict->setText(outcome->held ? tr("✓ As expected") : tr("✗ Not this time"));
        m_verdict->setToolTip(plainToolTip(m_guide.step()->expect + u'\n' + outcome->text()));
    }
    m_back->setEnabled(m_guide.index() > 0);
    m_doIt->setEnabled(m_guide.canDoIt());
    m_doIt->setText(isUnderWay && m_guide.canDoIt() ? tr("Go On") : tr("Do It"));
    m_next->setText(m_guide.index() + 1 < m_guide.count() ? tr("Next") : tr("Next Lesson"));
}

} // namespace lifebench
