#include "core/text/formula.h"
#include "tests/support/testing.h"

#include <numbers>

namespace lifebench::testing {

class FormulaTest : public QObject {
    Q_OBJECT

    static double valueOf(const QString& text, double a = 3, double b = -2) {
        return Formula(text, {"a", "b"})(std::array{a, b});
    }

private Q_SLOTS:
    void operatorsBindAsInMathematics() {
        for (const auto& [text, value] : {std::pair("1 + a*b - 4/8", -5.5),
                                          {"-a^2", -9},
                                          {"2^a^2", 512},
                                          {"2^-1", 0.5},
                                          {"b^3", -8},
                                          {"a-b-1", 4},
                                          {"a*-b", 6},
                                          {"a<=3 && b!=0 ? 10 : 20", 10},
                                          {"(a>b) + (a==3) + (a<b || 0)", 2},
                                          {"min(a,b,0) + max(a,b) + avg(1,2) + sum(1,2,3)", 8.5},
                                          {"pow(4, .5) + 1e1", 12},
                                          {"−a × 2\n", -6},
                                          {"sign(b) + floor(1.5) + ceil(1.5) + round(2.5) + abs(b)", 7}}) {
            QCOMPARE(valueOf(text), value);
        }
        QCOMPARE(valueOf("pi + e"), std::numbers::pi + std::numbers::e);
    }

    void functionsAgreeWithTheCLibrary() {
        using Function = double (*)(double);
        for (const auto& [text, function] : {std::pair<const char*, Function>("sin(a)", std::sin),
                                             {"cos(a)", std::cos},
                                             {"tan(a)", std::tan},
                                             {"atan(a)", std::atan},
                                             {"tanh(a)", std::tanh},
                                             {"exp(a)", std::exp},
                                             {"ln(a)", std::log},
                                             {"log2(a)", std::log2},
                                             {"log10(a)", std::log10},
                                             {"a^(1/3)*(a>=0)", std::cbrt}}) {
            for (const double x :
                 {-1e5, -900.0, -7.3, -1.0, -0.2, 0.0, 1e-9, 0.78, 1.0, 2.4, 4.0, 5.5, 33.0, 900.0, 1e5}) {
                const double expected = x < 0 && text[1] == '^' ? std::nan("") : function(x);
                if (std::isfinite(expected)) {
                    VERIFY_NEAR(valueOf(text, x), expected, 1e-14 * std::max(1.0, std::abs(expected)));
                } else {
                    QVERIFY2(!std::isfinite(valueOf(text, x)), text);
                }
            }
        }
    }

    void aPartWithoutAValueLeavesNoneToWhatRestsOnIt() {
        for (const char* text : {"min(5, sqrt(b))", "max(sqrt(b), 5)", "max(5, ln(b), 7)", "sqrt(b) < 1",
                                 "sqrt(b) != 1", "sign(sqrt(b))", "sqrt(b) && 1", "0 || sqrt(b)", "sqrt(b) ? 1 : 2",
                                 "sqrt(-1) > 0 ? 1 : 2", "a < 0 ? 1 : sqrt(b) > 0 ? 2 : 3"}) {
            QVERIFY2(std::isnan(valueOf(text)), text);
        }
        for (const char* text :
             {"b > 0 ? sqrt(b) : 1", "1 - (b > 0 && sqrt(b) < 2)", "b < 0 || sqrt(b) < 2",
              "a > 0 ? 1 : sqrt(b) > 0 ? 2 : 3", "a < 0 || b > 0 ? 5 : b < 0 ? 1 : 7", "ifnan(sqrt(b), 1)"}) {
            QVERIFY2(valueOf(text) == 1, text);
        }
    }

    void logarithmsAreExactAtPowers() {
        for (int power = -22; power <= 22; ++power) {
            QVERIFY(valueOf("log10(a)", QString("1e%1").arg(power).toDouble()) == power);
            QVERIFY(valueOf("log2(a)", std::ldexp(1.0, 40 * power)) == 40 * power);
        }
        QCOMPARE(valueOf("floor(log10(a))", std::nextafter(1000.0, 2000.0)), 3);
    }

    void aFunctionMayStandApartFromItsArguments() { QCOMPARE(valueOf("abs (b) + max  (a, 1)"), 5); }

    void aMistakeIsNamedWithItsPosition_data() {
        QTest::addColumn<int>("position");
        QTest::addColumn<QString>("words");
        QTest::newRow("a + c") << 5 << "\"c\" is no number, operator or function, and the variables are a, b";
        QTest::newRow("a + * b") << 5 << "\"*";
        QTest::newRow("a + b)") << 6 << "\")\"";
        QTest::newRow("a +") << 4 << "ends too soon";
        QTest::newRow(" ") << 2 << "ends too soon";
        QTest::newRow("(a + b") << 7 << "parenthesis is missing";
        QTest::newRow("2 a") << 3 << "\"a\"";
        QTest::newRow("a b") << 3 << "\"b\"";
        QTest::newRow("1 + sin(a, b)") << 5 << "sin has the wrong number";
        QTest::newRow("0,5 * a") << 2 << "\",\"";
        QTest::newRow("a = 3") << 3 << "\"=";
        QTest::newRow("a²") << 2 << "\"²\"";
        QTest::newRow("rnd()") << 1 << "\"rnd\"";
        QTest::newRow("2 < a < 4") << 7 << "write a < b && b < c";
        QTest::newRow("1 + (a == b <= 1)") << 13 << "one comparison follows another";
        QTest::newRow("a # 0 ? 1 : 2") << 3 << "\"#";
        QTest::newRow("a ? 1") << 6 << "has no \":\"";
    }

    void aMistakeIsNamedWithItsPosition() {
        QFETCH(int, position);
        QFETCH(QString, words);
        const QString message = refusal([] { valueOf(QTest::currentDataTag()); });
        VERIFY_CONTAINS(message, QString("position %1 ").arg(position));
        VERIFY_CONTAINS(message, words);
    }
};

LIFEBENCH_SUITE(FormulaTest)

} // namespace lifebench::testing

#include "formula_test.moc"
