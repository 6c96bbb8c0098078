#pragma once

#include <QMap>
#include <QStringList>

namespace micmend::published {

/// Returns the architecture name for each column of Table 2 of Nakadai and Onishi.
inline QStringList getNakadaiArchitectures()
{
    return {"dcase-baseline", "cnn", "cnn-shared", "ps-cnn"};
}

/// Returns the published F1 in percent by class label, one value per architecture: DCASE 2018 Task 5,
/// averaged over four folds. The empty label holds the macro average. Label these as published wherever
/// shown.
inline QMap<QString, QList<double>> getNakadaiF1Scores()
{
    return {
        {"absence", {85.41, 91.17, 89.47, 91.14}},        {"cooking", {95.14, 96.02, 95.81, 96.10}},
        {"dishwashing", {76.73, 81.89, 82.16, 83.66}},    {"eating", {83.64, 91.95, 92.61, 91.55}},
        {"other", {44.76, 58.61, 60.13, 61.79}},          {"social_activity", {93.92, 95.98, 96.30, 96.25}},
        {"vacuum_cleaner", {99.31, 99.01, 99.89, 99.90}}, {"watching_tv", {99.59, 99.82, 99.73, 99.80}},
        {"working", {82.03, 88.80, 88.25, 89.29}},        {"", {84.50, 89.25, 89.37, 89.94}}};
}

} // namespace micmend::published
