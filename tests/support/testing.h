#pragma once

#include "tests/support/scenes.h"

#include <QTest>

#include <functional>
#include <optional>

namespace lifebench::testing {

bool registerSuite(const char* file, QObject* (*create)());

/// Runs the suite that the first argument names, or else all; the other arguments go to Qt Test.
int runSuites(QStringList arguments);

QString sourcePath(const QString& relative);

/// Empty where other programs' files are not at hand.
QString peerPath(const QString& relative);

/// The message of the InputError that `work` throws, or "(accepted)".
QString refusal(const std::function<void()>& work);

double metricNamed(const Run& run, const QString& key);

/// The text, if it lacks the part. As an argument, the text may belong to a temporary.
template <typename Part> std::optional<QString> unlessItContains(const QString& text, const Part& part) {
    return text.contains(part) ? std::nullopt : std::optional(text);
}

} // namespace lifebench::testing

/// Registers a test class under the name of its file.
#define LIFEBENCH_SUITE(Class)                                                                                         \
    const bool registered##Class =                                                                                     \
        lifebench::testing::registerSuite(__FILE__, []() -> QObject* { return new (Class); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::optional<QString> wrongText = lifebench::testing::unlessItContains((text), (part));                 \
        QVERIFY2(!wrongText, qPrintable(wrongText.value_or(QString())));                                               \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double checkedValue = (actual);                                                                          \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(                                                                                                      \
            std::abs(checkedValue - expectedValue) <= (tolerance),                                                     \
            qPrintable(QString("%1 is not near %2").arg(checkedValue, 0, 'g', 12).arg(expectedValue, 0, 'g', 12)));    \
    } while (false)
