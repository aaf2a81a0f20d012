#pragma once

#include "core/lab/findings.h"
#include "ui/charts/figure.h"

namespace lifebench::lab {

/// A level of the first factor has one colour everywhere.
QColor armColor(const Experiment& experiment, std::size_t arm);

/// One chart for each panel of the findings: a copy of `model` with the panel's name, to which `addArm` adds each arm.
Figure panelFigure(const Findings& findings, const Chart& model,
                   const std::function<void(Chart& chart, std::size_t arm, const QString& groupName)>& addArm);

/// Whether one range of values would leave every chart readable, as it does for two environments but not two problems.
bool suitOneRange(const QList<Chart>& charts);

void addBandPoint(Series& series, double x, const Quartiles& y);

/// How many runs stand behind each arm: "12 runs", or "11 to 12 runs".
QString runsOfEachArm(const Findings& findings);

/// What the panels differ in: the titles of all factors but the first.
QString panelsTitle(const Experiment& experiment);

/// "Distance: best (m)".
QString titleWithUnit(const QString& title, const Label& unit);

/// "12.5 m", or "never".
QString valueWithUnit(double value, const MetricSpec& metric);

} // namespace lifebench::lab
