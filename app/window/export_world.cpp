#include "app/window/export_world.h"

#include "core/formats/open.h"
#include "core/run/job.h"
#include "core/support/files.h"
#include "ui/models/model_uis.h"
#include "ui/pictures/film_writer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lifebench {
namespace {

class ExportWorld {
    Q_DECLARE_TR_FUNCTIONS(lifebench::ExportWorld)
};

QSize pixelsOf(const Arguments& arguments, int longestSide) {
    if (!arguments.has("--pixels")) {
        return {1920, 1080};
    }
    static const QRegularExpression form(R"(^\s*(\d{1,6})\s*[xX×,]\s*(\d{1,6})\s*$)");
    const QRegularExpressionMatch sides = form.match(arguments.text("--pixels"));
    const QSize size(sides.captured(1).toInt(), sides.captured(2).toInt());
    if (size.expandedTo({shortestPictureSide, shortestPictureSide}).boundedTo({longestSide, longestSide}) != size) {
        throw InputError(ExportWorld::tr("--pixels is \"%1\", but must be like 1920x1080, each side from %2 to %3")
                             .arg(excerpt(arguments.text("--pixels")))
                             .arg(shortestPictureSide)
                             .arg(longestSide));
    }
    return size;
}

/// A saved run, or a preset at its start, and its footage in the look that was asked for.
struct Subject {
    Subject(const QString& input, const Arguments& arguments) {
        const Opened opened = openPreset(input);
        if (opened.experiment) {
            throw InputError(ExportWorld::tr("%1: it is an experiment, which has no one world to draw").arg(input));
        }
        printMessages(opened.notices);
        record = opened.run ? *opened.run : Run(opened.preset).record();
        const ParameterTable& view = record.start.model->info().view;
        for (const QString& assignment : arguments.texts("--look")) {
            atPlace("--look", [&] {
                const Change change = changeFromText(view, assignment);
                view.at(change.key).check(change.value);
                record.start.view.set(change.key, change.value);
            });
        }
        constexpr QSize usualView(960, 540);
        footage = uiOf(*record.start.model).footage(record, usualView);
    }

    /// The last step of the run, or of the trial that stands for it.
    [[nodiscard]] Step end() const { return footage->facts().replayLength.value_or(record.step); }
    [[nodiscard]] Step furthest() const { return footage->facts().replayLength.value_or(record.step + mostFilmSteps); }

    RunRecord record;
    std::shared_ptr<const Footage> footage;
};

FilmFormat formatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix.isEmpty()) {
        if (QFileInfo::exists(path)) {
            throw InputError(
                ExportWorld::tr("%1: it exists already, and numbered pictures need a new folder").arg(path));
        }
        return FilmFormat::Pngs;
    }
    if (suffix != u"mp4" && suffix != u"gif") {
        throw InputError(
            ExportWorld::tr("%1: a film's name must end in .mp4 or .gif, or have no ending for a folder of pictures")
                .arg(path));
    }
    if (ffmpegProgram().isEmpty()) {
        throw Error(ExportWorld::tr("MP4 and GIF need the program ffmpeg, which was not found"));
    }
    return suffix == u"gif" ? FilmFormat::Gif : FilmFormat::Mp4;
}

} // namespace

std::vector<Option> exportWorldOptions() {
    return {
        {"--export-picture", "INPUT OUT.png",
         ExportWorld::tr("Draws the world of a saved run or a preset, with no display"), Option::Takes::Two},
        {"--export-film", "INPUT OUT.mp4",
         ExportWorld::tr("Films a saved run's logged course into an .mp4, a .gif or a new folder, with no display"),
         Option::Takes::Two},
        {"--pixels", "WxH", ExportWorld::tr("The size of a picture or film; 1920x1080 by default")},
        {"--look", "KEY=VALUE", ExportWorld::tr("Changes a view setting, such as glow=1; may be repeated"),
         Option::Takes::Many},
        {"--from", "STEP",
         ExportWorld::tr("The step of a picture (by default the last), or the first of a film (by default 0)")},
        {"--steps", "N", ExportWorld::tr("The length of a film; by default it ends with the run")},
        {"--steps-per-frame", "N", ExportWorld::tr("The steps between two frames; by default the model's usual speed")},
        {"--rate", "N", ExportWorld::tr("The frames of a second of film; 30 by default")},
    };
}

void exportPicture(const Arguments& arguments) {
    const QString output = arguments.texts("--export-picture").value(1);
    if (QFileInfo(output).suffix().toLower() != u"png") {
        throw InputError(ExportWorld::tr("%1: a picture's name must end in .png").arg(output));
    }
    checkWritable(output);
    const QSize size = pixelsOf(arguments, longestPictureSide);
    const Subject subject(arguments.text("--export-picture"), arguments);
    const Step step = arguments.wholeNumber("--from", 0, subject.furthest()).value_or(subject.end());
    writeFile(output, pngBytes(subject.footage->reel({size}, subject.record, {step})({})));
}

void exportFilm(const Arguments& arguments) {
    FilmPlan plan{.path = arguments.texts("--export-film").value(1)};
    while (plan.path.size() > 1 && plan.path.endsWith(u'/')) {
        plan.path.chop(1);
    }
    plan.format = formatOf(plan.path);
    plan.framesPerSecond =
        static_cast<int>(arguments.wholeNumber("--rate", 1, plan.format == FilmFormat::Gif ? fastestGif : fastestFilm)
                             .value_or(usualFilmRate));
    const Framing framing = filmFraming({pixelsOf(arguments, longestFilmSide)}, plan.format);
    const Subject subject(arguments.text("--export-film"), arguments);
    const Passage passage{arguments.wholeNumber("--from", 0, subject.furthest()).value_or(0),
                          arguments.wholeNumber("--steps-per-frame", 1, mostFilmSteps)
                              .value_or(subject.footage->facts().usualStepsPerFrame())};
    const Step steps = arguments.wholeNumber("--steps", 1, mostFilmSteps).value_or(subject.end() - passage.from);
    if (steps <= 0 || steps > mostFilmSteps) {
        throw InputError(
            ExportWorld::tr("the run ends at step %1, so give the length of the film with --steps").arg(subject.end()));
    }
    plan.frames = static_cast<int>(steps / passage.stepsPerFrame + 1);
    Job job;
    writeFilm(plan, subject.footage->reel(framing, subject.record, passage), job);
}

} // namespace lifebench
