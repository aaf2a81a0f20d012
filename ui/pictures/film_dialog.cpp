#include "ui/pictures/film_dialog.h"

#include "core/run/job.h"
#include "ui/document/session.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/number_box.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>

#include <algorithm>
#include <cmath>

namespace lifebench {

FilmDialog::FilmDialog(std::shared_ptr<const Footage> footage, Session& session, QWidget* parent)
    : ShotDialog(std::move(footage), session, longestFilmSide, parent), m_format(new ChoiceBox), m_summary(new QLabel) {
    constexpr int usualFrames = 300;
    setWindowTitle(tr("Record Film"));
    const Footage::Facts& facts = this->footage()->facts();
    const auto most = static_cast<double>(facts.replayLength.value_or(mostFilmSteps));
    m_present = facts.replayLength ? 0 : session.frame()->step;
    addFormats();
    m_from = addNumber("from", tr("From step"),
                       tr("Where the film begins. What lies before the present step is replayed as it was done."), 0,
                       facts.replayLength ? most : static_cast<double>(m_present));
    m_from->setValue(static_cast<double>(m_present));
    m_steps = addNumber("steps", tr("Length (steps)"),
                        facts.replayLength
                            ? tr("How much of the trial is replayed. All of it is %L1 steps.").arg(qRound(most))
                            : tr("How far the film goes. It may go on beyond the present step."),
                        1, most);
    m_stepsPerFrame =
        addNumber("stepsPerFrame", tr("Steps per frame"),
                  tr("More makes a faster film. The speed of this machine makes no difference."), 1, most);
    m_rate = addNumber("rate", tr("Frames per second"),
                       tr("How fast the film plays. A GIF plays at %1 at most.").arg(fastestGif), 1, fastestFilm);
    m_rate->setValue(usualFilmRate);
    m_stepsPerFrame->setValue(static_cast<double>(facts.usualStepsPerFrame()));
    m_steps->setValue(facts.replayLength ? most : usualFrames * m_stepsPerFrame->value());
    m_summary->setObjectName("summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_summary->setAlignment(Qt::AlignTop);
    form().addRow(m_summary);
    addButton(tr("&Record…"), tr("Choose where the film goes, and make it."), [this] { record(); });

    connect(m_format, &QComboBox::currentIndexChanged, this, &FilmDialog::refreshSummary);
    connect(m_from, &NumberBox::committed, this, [this](double from) {
        if (from < static_cast<double>(m_present)) { // Most likely all of the performance is wanted.
            m_steps->setValue(std::min<double>(static_cast<double>(m_present) - from, mostFilmSteps));
        }
    });
    for (const NumberBox* box : {m_from, m_steps, m_stepsPerFrame, m_rate}) {
        connect(box, &NumberBox::committed, this, &FilmDialog::refreshSummary);
    }
    for (const NumberBox* box : {m_from, m_stepsPerFrame}) { // Trails are made of the film's own frames.
        connect(box, &NumberBox::committed, this, &FilmDialog::previewFirstFrame);
    }
    refreshSummary();
    if (facts.replayLength) { // The arena may be anywhere in its replay.
        previewFirstFrame();
    }
}

Passage FilmDialog::passage() const {
    return {static_cast<Step>(m_from->value()), static_cast<Step>(m_stepsPerFrame->value())};
}

std::shared_future<RunRecord> FilmDialog::presentRun() {
    if (!m_run.valid()) { // It is paused for as long as the dialog is open.
        const auto promised = std::make_shared<std::promise<RunRecord>>();
        m_run = promised->get_future();
        session().withRun([promised](const Run& run) { promised->set_value(run.record()); },
                          [promised](const QString& error) {
                              if (!error.isEmpty()) {
                                  promised->set_exception(std::make_exception_ptr(Error(error)));
                              }
                          });
    }
    return m_run;
}

void FilmDialog::previewFirstFrame() {
    setPreview(
        [footage = footage(), present = presentRun(), passage = passage()](const Framing& framing, Job& job) {
            return footage->reel(framing, present.get(), passage)(job.interrupt());
        },
        tr("Going to step %L1…").arg(passage().from));
}

void FilmDialog::addFormats() {
    m_format->setObjectName("format");
    if (!ffmpegProgram().isEmpty()) {
        m_format->addItem(tr("MP4 video"), static_cast<int>(FilmFormat::Mp4));
        m_format->addItem(tr("GIF animation"), static_cast<int>(FilmFormat::Gif));
    }
    m_format->addItem(tr("Numbered PNG pictures"), static_cast<int>(FilmFormat::Pngs));
    describe(m_format, tr("Format"), tr("MP4 is the smallest. PNG pictures lose nothing, and go into a new folder."));
    form().addRow(tr("Format"), m_format);
}

FilmPlan FilmDialog::plan() const {
    const auto format = static_cast<FilmFormat>(m_format->currentData().toInt());
    const int rate = qRound(m_rate->value());
    return {.path = {},
            .format = format,
            .frames = static_cast<int>(std::ceil(m_steps->value() / m_stepsPerFrame->value())),
            .framesPerSecond = format == FilmFormat::Gif ? std::min(rate, fastestGif) : rate};
}

void FilmDialog::refreshSummary() {
    const FilmPlan film = plan();
    QStringList lines{tr("%Ln frame(s), playing for %L1 s.", nullptr, film.frames)
                          .arg(static_cast<double>(film.frames) / film.framesPerSecond, 0, 'f', 1),
                      footage()->facts().replayLength
                          ? tr("The film replays what the arena shows.")
                          : tr("The film is made from a copy, so the run stays where it is.")};
    if (m_from->value() < static_cast<double>(m_present)) {
        lines << tr("It replays your edits and strokes up to step %L1.").arg(m_present);
    }
    if (m_format->count() == 1) {
        lines << tr("MP4 and GIF need the program ffmpeg, which was not found.");
    }
    m_summary->setText(lines.join("\n\n"));
}

QString FilmDialog::askForPath() {
    const QString name = session().document().preset().name;
    if (plan().format == FilmFormat::Pngs) {
        const QString parent = QFileDialog::getExistingDirectory(this, tr("Choose Where the Folder of Pictures Goes"));
        // Old frames are never mixed with new ones.
        return parent.isEmpty() ? parent : freshFolder(parent, fileStem(name) + "-frames");
    }
    return askWhereToSave(this, tr("Record Film"), name,
                          {{m_format->currentText(), plan().format == FilmFormat::Gif ? "gif" : "mp4"}})
        .path;
}

void FilmDialog::record() {
    FilmPlan film = plan();
    film.path = askForPath();
    if (film.path.isEmpty()) {
        return;
    }
    produce(film.path, tr("The film was not recorded."),
            [film, present = presentRun(), footage = footage(), framing = filmFraming(framing(), film.format),
             passage = passage()](Job& job) {
                return writeFilm(film, footage->reel(framing, present.get(), passage), job);
            });
}

} // namespace lifebench
