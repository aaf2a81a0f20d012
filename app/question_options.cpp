#include "app/question_options.h"

#include "core/lab/verdict/verdict.h"
#include "core/text/number_text.h"

namespace lifebench {

std::vector<Option> questionOptions() {
    return {
        {"--target", "VALUE", Core::tr("Counts the runs that reach this value, and the time that they take")},
        {"--time-to-target",
         {},
         Core::tr("Compares that time in place of the final value; with no target, the time to the optimum"),
         Option::Takes::Nothing},
        {"--control", "ARM", Core::tr("Tests the other arms only against this one")},
        {"--alpha", "P", Core::tr("The level of the tests; 0.05 by default")},
        perStepOption(),
    };
}

Option perStepOption() {
    return {"--per-step",
            {},
            Core::tr("Judges runs at their ends, although the arms spend unequal evaluations"),
            Option::Takes::Nothing};
}

lab::Question questionFrom(const Arguments& arguments, const lab::Study& study) {
    lab::Question question{.timeToTarget = arguments.has("--time-to-target"), .perStep = arguments.has("--per-step")};
    if (arguments.has("--metric")) {
        question.metric = atPlace("--metric", [&] { return study.metricSpec(arguments.text("--metric")).key; });
    }
    if (arguments.has("--target")) {
        question.target = parseNumber(arguments.text("--target"), DecimalMark::Point);
        if (!question.target) {
            throw InputError(
                Core::tr("%1 is \"%2\", which is not a number").arg("--target", excerpt(arguments.text("--target"))));
        }
    }
    if (arguments.has("--alpha")) {
        question.alpha = parseNumber(arguments.text("--alpha"), DecimalMark::Point).value_or(0);
        if (question.alpha <= 0 || question.alpha >= 1) {
            throw InputError(Core::tr("--alpha is \"%1\", but must be a number between 0 and 1")
                                 .arg(excerpt(arguments.text("--alpha"))));
        }
    }
    if (arguments.has("--control")) {
        question.control =
            atPlace("--control", [&] { return lab::Layout(study, question).groupNamed(arguments.text("--control")); });
    }
    return question;
}

void printVerdict(const lab::Findings& findings) {
    printResult(lab::verdictText(lab::verdictOf(findings)).toUtf8() + '\n');
}

} // namespace lifebench
