#include "ui/compare/setup/arm_limit.h"

#include "core/support/error.h"

#include <QCoreApplication>

namespace lifebench::lab {
namespace {

class ArmLimit {
    Q_DECLARE_TR_FUNCTIONS(lifebench::lab::ArmLimit)
};

} // namespace

void requireArmsForTheForm(double arms) {
    constexpr int mostArms = 10'000;
    if (arms > mostArms) {
        throw InputError(ArmLimit::tr("that makes %L1 arms, but Compare takes at most %L2; the command line takes more")
                             .arg(arms, 0, 'f', 0)
                             .arg(mostArms));
    }
}

} // namespace lifebench::lab
