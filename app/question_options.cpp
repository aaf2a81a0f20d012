#include "app/question_options.h"

#include "core/lab/arm_names.h"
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
    };
}

lab::Question questionFrom(const Arguments& arguments, const lab::Experiment& experiment) {
    lab::Question question{.timeToTarget = arguments.has("--time-to-target")};
    if (arguments.has("--metric")) {
        question.metric = atPlace("--metric", [&] { return experiment.metricSpec(arguments.text("--metric")).key; });
    }
    if (arguments.has("--target")) {
        question.target = parseNumber(arguments.text("--target"), DecimalMark::Point);
        if (!question.target) {
            throw InputError(
                Core::tr("%1 is \"%2\", which is not a number").arg("--target", excerpt(arguments.text("--target"))));
        }
    }
    if (arguments.has("--control")) {
        question.control =
            atPlace("--control", [&] { return lab::groupNamed(experiment, arguments.text("--control")); });
    }
    return question;
}

} // namespace lifebench
