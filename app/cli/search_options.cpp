#include "app/cli/search_options.h"

#include "app/cli/verbs.h"
#include "core/parameters/changes.h"
#include "core/support/error.h"
#include "core/text/number_text.h"

namespace lifebench {

QString flagOf(const ParameterSpec& spec) {
    return "--" + QString(spec.key).replace(u'_', u'-');
}

Option optionFor(const ParameterSpec& spec) {
    if (spec.type == ValueType::Boolean) {
        return {flagOf(spec), {}, spec.help.text(), Option::Takes::Nothing};
    }
    return {flagOf(spec), spec.isWhole() ? "N" : "X",
            Cli::tr("%1 The default is %2").arg(spec.help.text(), valueToText(spec.defaultValue))};
}

void readOptions(const Arguments& arguments, std::span<const ParameterSpec> specs, Parameters& options) {
    for (const ParameterSpec& spec : specs) {
        const QString flag = flagOf(spec);
        if (arguments.has(flag) && spec.type == ValueType::Boolean) {
            options.set(spec.key, true);
        } else if (arguments.has(flag)) {
            const std::optional<double> number = parseNumber(arguments.text(flag), DecimalMark::Point);
            // 0,250 may be a quarter or 250, so only whole numbers may be grouped.
            if (!number || (!spec.isWhole() && arguments.text(flag).contains(u','))) {
                throw InputError(
                    Core::tr("%1 is %2, but must be %3").arg(flag, excerpt(arguments.text(flag)), spec.expectation()));
            }
            spec.checkNumber(*number, flag);
            options.set(spec.key, *number);
        }
    }
}

} // namespace lifebench
