#include "app/cli/preset_options.h"
#include "app/cli/terminal_job.h"
#include "app/cli/verbs.h"
#include "core/formats/open.h"
#include "core/formats/own/built_ins.h"
#include "core/run/lesson_run.h"

namespace lifebench {
namespace {

Preset lessonStartFrom(const Arguments& arguments) {
    const std::optional<Seed> seed = arguments.wholeNumber("--seed", 0, maxSeed);
    Opened opened = openPreset(arguments.text("PRESET"), seed);
    printMessages(opened.notices);
    if (!opened.preset.lesson) {
        throw InputError(Cli::tr("%1 holds no lesson; the built-in lessons are the presets called lesson-…")
                             .arg(arguments.text("PRESET")));
    }
    opened.preset.seed = seed.value_or(opened.preset.seed);
    return atLessonStart(opened.preset);
}

/// A caption may hold anything, and must not pass for a verdict or steer the terminal.
QString captionLine(std::size_t number, const QString& caption) {
    QString text = shownText(caption);
    std::ranges::replace_if(
        text, [](QChar each) { return each.category() == QChar::Other_Control; }, QChar(u' '));
    return QString::number(number) + ". " + text.simplified() + u'\n';
}

void takeLesson(const Arguments& arguments) {
    const Preset start = lessonStartFrom(arguments);
    LessonRun run(start);
    QStringList failed;
    for (std::size_t number = 0; const LessonStep& step : start.lesson->steps) {
        printResult(captionLine(++number, step.caption).toUtf8());
        const std::optional<StepOutcome> outcome = atPlace(Core::tr("step %1").arg(number), [&] {
            TerminalJob job;
            return run.take(step, job.interrupt(), [&](double share) { job.report(share, 1.0); });
        });
        if (!outcome) {
            throw Error(Cli::tr("interrupted before the lesson was over"));
        }
        if (!step.expect.isEmpty()) {
            const QString verdict = outcome->held ? Cli::tr("held: %1 (%2)") : Cli::tr("DID NOT HOLD: %1 (%2)");
            printResult(("   " + verdict.arg(step.expect.simplified(), outcome->text()) + u'\n').toUtf8());
        }
        if (!outcome->held) {
            failed << QString::number(number);
        }
    }
    if (!failed.isEmpty()) {
        throw Error(Cli::tr("the expectations of these steps did not hold: %1").arg(failed.join(", ")));
    }
}

} // namespace

Command lessonVerb() {
    return {"lesson",
            Cli::tr("Take a lesson's steps, and print whether each expectation held"),
            {
                {"PRESET", {}, Cli::tr("A built-in's name, or any file that Lifebench opens"), Option::Takes::Required},
                {"--seed", "N", Cli::tr("Replaces the preset's seed")},
                {"--threads", "N", Cli::tr("How many threads to use; all cores by default. It never changes a result")},
            },
            [](const Arguments& arguments) { withThreadsFrom(arguments, [&] { takeLesson(arguments); }); }};
}

} // namespace lifebench
