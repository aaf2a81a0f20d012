#include "ui/pictures/shot_dialog.h"

#include "core/parameters/look_keys.h"
#include "ui/document/session.h"
#include "ui/pictures/film_writer.h"
#include "ui/view/look.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/tasks/task_bar.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace lifebench {
namespace {

/// The usual sign of transparency.
void layOnChequers(QPixmap& picture) {
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(0xff707070);
    squares.setPixel(0, 0, 0xff909090);
    squares.setPixel(1, 1, 0xff909090);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(picture.rect(), squares.scaled(16, 16));
}

} // namespace

ShotDialog::ShotDialog(std::shared_ptr<const Footage> footage, Session& session, int longestSide, QWidget* parent)
    : QDialog(parent), m_footage(std::move(footage)), m_session(session), m_preview(new QLabel), m_fields(new QWidget),
      m_form(new QFormLayout(m_fields)), m_part(new ChoiceBox), m_sizes(new ChoiceBox), m_task(new TaskBar),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setMinimumSize(360, 270);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_form->setContentsMargins(6, 0, 0, 0);
    QPushButton* cancel = m_buttons->button(QDialogButtonBox::Cancel);
    describe(cancel, tr("Cancel"), tr("Stop, and leave every file as it was."));
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_task, 1);
    bottom->addWidget(m_buttons);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_preview, 0, 0);
    grid->addWidget(m_fields, 0, 1);
    grid->addLayout(bottom, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    resize(860, 420);

    connect(m_buttons, &QDialogButtonBox::rejected, this, &ShotDialog::reject);
    connect(m_task, &TaskBar::busyChanged, this, [this, cancel] {
        m_fields->setEnabled(!m_task->isBusy());
        for (QAbstractButton* button : m_buttons->buttons()) {
            button->setEnabled(button == cancel || !m_task->isBusy());
        }
    });
    connect(m_task, &TaskBar::failed, this, [this](const QString& message) { showError(this, m_failure, message); });
    connect(m_task, &TaskBar::succeeded, this, [this] {
        Q_EMIT saved(m_path);
        accept();
    });
    connect(this, &QDialog::finished, &session,
            [&session, wasRunning = session.transport().isRunning()] { session.transport().setRunning(wasRunning); });
    session.transport().setRunning(false);
    addFraming(longestSide);
}

void ShotDialog::addFraming(int longestSide) {
    m_part->setObjectName("part");
    m_part->addItems({tr("What the camera shows"),
                      m_footage->facts().replayLength ? tr("The whole course") : tr("The whole world")});
    describe(m_part, tr("Show"), tr("Whether the window's zoom and position count."));
    m_form->addRow(tr("Show"), m_part);

    const QSize shown = (m_footage->facts().shownSize * devicePixelRatio())
                            .expandedTo({shortestPictureSide, shortestPictureSide})
                            .boundedTo({longestSide, longestSide});
    m_sizes->setObjectName("sizes");
    m_sizes->addItem(tr("As in the window"), shown);
    for (const QSize size :
         {QSize(640, 360), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160), QSize(1080, 1080)}) {
        m_sizes->addItem(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()), size);
    }
    m_sizes->setPlaceholderText(tr("Your own"));
    describe(m_sizes, tr("Size"), tr("Some usual sizes, in pixels. Any other can be typed below."));
    m_form->addRow(tr("Size"), m_sizes);
    const QString help = tr("From %L1 to %L2 pixels.").arg(shortestPictureSide).arg(longestSide);
    m_width = addNumber("width", tr("Width (px)"), help, shortestPictureSide, longestSide);
    m_height = addNumber("height", tr("Height (px)"), help, shortestPictureSide, longestSide);
    setSize(shown);

    connect(m_part, &QComboBox::currentIndexChanged, this, &ShotDialog::drawPreview);
    connect(m_sizes, &QComboBox::activated, this, [this] { setSize(m_sizes->currentData().toSize()); });
    for (const NumberBox* side : {m_width, m_height}) {
        connect(side, &NumberBox::committed, this, [this] { setSize(framing().size); });
    }
}

void ShotDialog::setSize(QSize size) {
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    m_sizes->setCurrentIndex(m_sizes->findData(size));
    drawPreview();
}

Framing ShotDialog::framing() const {
    return {.size = {qRound(m_width->value()), qRound(m_height->value())},
            .whole = m_part->currentIndex() == 1,
            .transparent = m_transparent != nullptr && m_transparent->isChecked()};
}

void ShotDialog::offerTransparency() {
    m_transparent = new QCheckBox(tr("Transparent background"));
    m_transparent->setObjectName("transparent");
    describe(m_transparent, m_transparent->text(), tr("Leave the background out, to lay the picture over a slide."));
    m_form->addRow(m_transparent);
    // A look that has no background leaves no choice.
    const Parameters& view = m_session.document().preset().view;
    m_transparent->setChecked(view.declares(look::keys::background) && Look::from(view).transparent);
    m_transparent->setEnabled(!m_transparent->isChecked());
    connect(m_transparent, &QCheckBox::toggled, this, &ShotDialog::drawPreview);
}

NumberBox* ShotDialog::addNumber(const QString& key, const QString& name, const QString& help, double least,
                                 double most) {
    auto* box = new NumberBox(
        {.key = key, .label = {}, .help = {}, .type = ValueType::Integer, .minimum = least, .maximum = most});
    box->setObjectName(key);
    describe(box, name, help);
    m_form->addRow(name, box);
    connect(box, &NumberBox::rejected, box, [box](const QString& message) { pointOut(box, message); });
    return box;
}

void ShotDialog::addButton(const QString& text, const QString& help, const std::function<void()>& onClick) {
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    describe(button, QString(text).remove(u'&'), help);
    button->setDefault(m_buttons->buttons().size() == 2);
    connect(button, &QPushButton::clicked, this, [button, onClick] {
        button->setFocus(); // This commits a number that is still being typed.
        onClick();
    });
}

void ShotDialog::produce(const QString& path, const QString& failure, std::function<bool(Job&)> work) {
    m_path = path;
    m_failure = failure;
    m_task->start(std::move(work));
}

void ShotDialog::reject() {
    if (m_task->isBusy()) {
        m_task->cancel();
    } else {
        QDialog::reject();
    }
}

void ShotDialog::resizeEvent(QResizeEvent* /*event*/) {
    showPreview();
}

void ShotDialog::keyPressEvent(QKeyEvent* event) {
    // Return in a number commits it to the preview, and should not also save.
    const bool commits = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!commits || qobject_cast<NumberBox*>(focusWidget()) == nullptr) {
        QDialog::keyPressEvent(event);
    }
}

void ShotDialog::setPreview(Preview preview, const QString& meanwhile) {
    m_drawPreview = std::move(preview);
    m_previewImage = {};
    m_preview->setText(meanwhile);
    drawPreview();
}

void ShotDialog::drawPreview() {
    // The same picture, but no sharper than the screen.
    Framing reduced = framing();
    reduced.size /= std::max(1.0, m_footage->magnification(reduced.size) / devicePixelRatio());
    m_previewTask.start([draw = m_drawPreview, reduced](Job& job) { return draw(reduced, job); },
                        [this](const QImage& image) {
                            m_previewImage = image;
                            showPreview();
                        });
}

void ShotDialog::showPreview() {
    if (!m_previewImage.isNull()) {
        QPixmap picture = QPixmap::fromImage(m_previewImage.scaled(m_preview->size() * devicePixelRatio(),
                                                                   Qt::KeepAspectRatio, Qt::SmoothTransformation));
        picture.setDevicePixelRatio(devicePixelRatio());
        if (picture.hasAlphaChannel()) {
            layOnChequers(picture);
        }
        m_preview->setPixmap(picture);
    }
}

} // namespace lifebench
