#include "core/evolution/foreign_code.h"

#include "core/parameters/foreign_name.h"
#include "core/support/error.h"
#include "core/support/translatable.h"

#include <utility>

namespace lifebench::evolution {
namespace {

thread_local ForeignCode* innermostCode = nullptr;

} // namespace

ForeignCode::ForeignCode() : m_outer(std::exchange(innermostCode, this)) {}

ForeignCode::~ForeignCode() {
    innermostCode = m_outer;
}

ForeignCode& ForeignCode::behind(const QString& choice) {
    if (innermostCode == nullptr || !innermostCode->has(choice)) {
        throw InputError(
            Core::tr(
                "%1 is Python code, and a file holds only its name; it runs only where it is given to the Python module")
                .arg(foreignNameIn(choice)));
    }
    return *innermostCode;
}

} // namespace lifebench::evolution
