#include "core/formats/lab/reports/latex_text.h"

#include <QHash>
#include <QRegularExpression>

namespace lifebench {
namespace {

QHash<char32_t, QString> latexCommands() {
    // A bracket or a star that starts a row would be read as an argument of the line break before it.
    QHash<char32_t, QString> commands{{U'\\', "\\textbackslash{}"},
                                      {U'^', "\\textasciicircum{}"},
                                      {U'~', "\\textasciitilde{}"},
                                      {U'[', "{[}"},
                                      {U']', "{]}"},
                                      {U'*', "{*}"},
                                      {U'"', "\\texttt{\\char34}"},
                                      {U'“', "``"},
                                      {U'”', "''"},
                                      {U'‘', "`"},
                                      {U'’', "'"},
                                      {U'–', "--"},
                                      {U'—', "---"},
                                      {U'…', "\\dots{}"},
                                      {U'\u066b', "."},
                                      {U'\u066c', ","}};
    const QString mathematics =
        R"(<< >> || −- ²^2 ³^3 °^\circ ∞\infty ×\times ÷\div ±\pm ·\cdot ≥\geq ≤\leq ≠\neq ≈\approx ∈\in √\surd )"
        R"(→\rightarrow ←\leftarrow ∑\Sigma ∂\partial ∇\nabla †\dagger α\alpha β\beta γ\gamma δ\delta ε\varepsilon )"
        R"(ϵ\epsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu µ\mu ν\nu ξ\xi οo π\pi ρ\rho ς\varsigma σ\sigma )"
        R"(τ\tau υ\upsilon φ\varphi ϕ\phi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma )"
        R"(Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega)";
    for (const QString& entry : mathematics.split(u' ')) {
        commands.insert(entry.front().unicode(), u'$' + entry.mid(1) + u'$');
    }
    for (const QChar special : QStringView(u"#$%&_{}")) {
        commands.insert(special.unicode(), QStringLiteral("\\") + special);
    }
    return commands;
}

/// One that has no command.
QString latexCharacter(char32_t code) {
    if (QChar::isSpace(code) || QChar::category(code) == QChar::Other_Control) {
        return QStringLiteral(" ");
    }
    if (QChar::category(code) == QChar::Other_Format) {
        return {};
    }
    if (QChar::isDigit(code)) {
        return QString::number(QChar::digitValue(code));
    }
    // What LaTeX's oldest font encoding has.
    static const QRegularExpression known(R"(^[!-~ßæÆœŒøØłŁ]$)");
    static const QString accented = QStringLiteral("àáâãäåçèéêëìíîïñòóôõöùúûüýÿāăćčďēěğīńňōőřśşšťūůűźżž");
    QString character = QString::fromUcs4(&code, 1);
    if (character.contains(known) || accented.contains(character.toLower())) {
        return character;
    }
    const QChar base = character.normalized(QString::NormalizationForm_KD).front();
    const QString standIn =
        QChar::isLetter(code) && base < u'\x7f' ? QString(base) : "U+" + QString::number(code, 16).toUpper() + u' ';
    return "\\anychar{" + character + "}{" + standIn + u'}';
}

} // namespace

QString latexTextPreamble() {
    return "% Text in Japanese or Chinese needs LuaLaTeX, XeLaTeX or the package CJK. Otherwise its code points are shown.\n"
           R"(\providecommand{\anychar}[2]{\ifdefined\Umathchar#1\else\ifdefined\CJK#1\else#2\fi\fi})"
           "\n";
}

QString latexText(const QString& text) {
    static const QHash<char32_t, QString> commands = latexCommands();
    QString escaped;
    for (const char32_t code : text.normalized(QString::NormalizationForm_C).toStdU32String()) {
        escaped += commands.contains(code) ? commands[code] : latexCharacter(code);
    }
    return escaped;
}

} // namespace lifebench
