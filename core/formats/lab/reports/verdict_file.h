#pragma once

#include "core/lab/verdict/verdict.h"

namespace lifebench {

constexpr const char* verdictName = "verdict.json";

/// A number that is infinite or not known is null.
QByteArray verdictJson(const lab::Verdict& verdict);

/// The same in English, so that its bytes do not depend on where it was written.
QByteArray verdictJson(const lab::Findings& findings);

/// The looks that an experiment's folder has had. With no record of them, it has had one if the pool has all of its
/// runs.
lab::Looks looksIn(const QString& folder, const lab::Experiment& experiment, const lab::RunPool& pool);

/// Calls `compose` with the names, the words and the numbers of English.
QByteArray composedInEnglish(const lab::Findings& findings,
                             const std::function<QByteArray(const lab::Findings&)>& compose);

} // namespace lifebench
