#pragma once

#include "core/lab/verdict/findings.h"
#include "ui/charts/figure/figure.h"

namespace lifebench::lab {

/// Whether what holds over all panels is shown before them, since it would be lost behind so many.
bool putsOverallFirst(std::size_t panels);

/// One chart for each panel of the findings: a copy of `model` with the panel's name, to which `addArm` adds each arm.
Figure panelFigure(
    const Findings& findings, const Chart& model,
    const std::function<void(Chart& chart, std::size_t arm, const QString& groupName, const QColor& color)>& addArm);

/// Whether one range of values would leave every chart readable, as it does for two environments but not two problems.
bool suitOneRange(const QList<Chart>& charts);

inline Scale scaleOf(const MetricSpec& metric) {
    return metric.logarithmic ? Scale::Log : Scale::Linear;
}

void addBandPoint(Series& series, double x, const Quartiles& y);

/// How many runs stand behind each arm: "12 runs", or "11 to 12 runs".
QString runsOfEachArm(const Findings& findings);

/// Where the values come from, and how they are tested. If the table `isAdded` to an experiment, that is unpaired.
QString tableInWords(const OutsideTable& table, bool isAdded);

/// "Distance: best (m)".
QString titleWithUnit(const QString& title, const Label& unit);

/// "12.5 m", or "never".
QString valueWithUnit(double value, const MetricSpec& metric);

} // namespace lifebench::lab
