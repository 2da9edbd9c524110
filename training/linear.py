"""Fits the classifier's columns, calibrates them, and packs them small."""

import warnings
from collections.abc import Sequence

import numpy as np
from scipy import optimize, sparse, special
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from jeremy.understanding.trained.classifier import Classifier
from jeremy.understanding.trained.features import BUCKETS

_SMALLEST_WEIGHT = 0.06  # Dropping those below it costs nothing that can be measured.
_HELD_OUT = 8  # One in so many.
Columns = tuple[list[str], sparse.csr_matrix, np.ndarray]  # Labels, their weights and their biases.


def matrix(rows: Sequence[Sequence[int]]) -> sparse.csr_matrix:
    """Each row has a length of one."""
    sizes = np.array([len(row) for row in rows])
    values = np.repeat(1 / np.sqrt(sizes), sizes)
    starts = np.concatenate(([0], sizes.cumsum()))
    return sparse.csr_matrix((values, np.concatenate(rows), starts), (len(rows), BUCKETS))


def fit(rows: sparse.csr_matrix, labels: np.ndarray, counts: np.ndarray) -> Columns:
    """One against the rest. A row weighs as much as `counts` says."""
    if len(set(labels)) == 1:
        return [str(labels[0])], sparse.csr_matrix((1, BUCKETS)), np.zeros(1)
    used = np.flatnonzero(np.bincount(rows.indices, minlength=BUCKETS) > 1)
    svm = LinearSVC(C=1.0, tol=0.1, max_iter=60, dual=True, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        svm.fit(rows[:, used], labels, sample_weight=counts)
    weights, bias = svm.coef_, svm.intercept_
    if len(svm.classes_) == 2:
        weights, bias = np.vstack((-weights, weights)), np.concatenate((-bias, bias))
    kept = sparse.csr_matrix(np.where(abs(weights) < _SMALLEST_WEIGHT, 0, weights))
    wide = sparse.csr_matrix((kept.data, used[kept.indices], kept.indptr), (len(bias), BUCKETS))
    return [str(label) for label in svm.classes_], wide, bias


def scores(columns: Columns, rows: sparse.csr_matrix) -> np.ndarray:
    return (rows @ columns[1].T).toarray() + columns[2]


def sharpness(
    rows: sparse.csr_matrix, labels: np.ndarray, counts: np.ndarray, groups: np.ndarray
) -> float:
    """What to multiply scores by for their softmax to be a probability, on rows held out.

    Rows of one group are forms of one sentence, so they are held out together.
    """
    held = groups % _HELD_OUT == 0
    columns = fit(rows[~held], labels[~held], counts[~held])
    held &= np.isin(labels, columns[0])
    found, right = scores(columns, rows[held]), np.searchsorted(columns[0], labels[held])

    def surprise(factor: float) -> float:
        return -special.log_softmax(found * factor, axis=1)[np.arange(len(right)), right].mean()

    return round(optimize.minimize_scalar(surprise, bounds=(1, 20)).x, 2)


def packed(parts: Sequence[Columns], factor: float) -> Classifier:
    weights = sparse.vstack([part[1] for part in parts]).T.tocsr()
    step = abs(weights.data).max() / 127
    keys = np.flatnonzero(np.diff(weights.indptr))
    return Classifier(
        labels=tuple(label for part in parts for label in part[0]),
        keys=keys,
        starts=np.append(weights.indptr[keys], weights.nnz),
        columns=weights.indices.astype(np.uint16),
        weights=np.round(weights.data / step).astype(np.int8),
        bias=(np.concatenate([part[2] for part in parts]) * factor).astype(np.float32),
        scale=float(step * factor),
    )
