"""Times the Python peers on one workload: python peers.py WORKLOAD. Prints a JSON line for each peer.

Models pass their input through, so that only calibration is timed. The peer "numpy" is the job written by hand with
no input checks. A library that is not installed is left out.
"""

import json
import math
import sys
import time
import warnings

import numpy as np

ALPHA = 0.1
LEVEL = 1 - ALPHA
generator = np.random.default_rng(1)
workloads = {}


def workload(setup):
    """Registers a function that makes the data and returns {peer: job}."""
    workloads[setup.__name__] = setup
    return setup


def noisy_line(rows):
    predictions = generator.standard_normal(rows)
    return predictions, predictions + generator.standard_normal(rows)


def classifier_outputs(rows, labels):
    weights = np.exp(3 * generator.standard_normal((rows, labels)))
    probabilities = weights / weights.sum(axis=1, keepdims=True)
    return probabilities, generator.multinomial(1, probabilities).argmax(axis=1)


def threshold(scores):
    position = math.ceil(LEVEL * (scores.size + 1)) - 1
    return np.partition(scores, position)[position]


def passing_regressor():
    from sklearn.base import BaseEstimator, RegressorMixin

    class Passing(RegressorMixin, BaseEstimator):
        def fit(self, inputs, targets):
            self.fitted_ = True
            return self

        def predict(self, inputs):
            return inputs[:, 0]

    return Passing()


def sets_by_mapie(score, probabilities, labels, fresh):
    from mapie.classification import SplitConformalClassifier
    from sklearn.base import BaseEstimator, ClassifierMixin

    class Passing(ClassifierMixin, BaseEstimator):
        def fit(self, inputs, labels):
            self.classes_ = np.arange(inputs.shape[1])
            return self

        def predict(self, inputs):
            return inputs.argmax(axis=1)

        def predict_proba(self, inputs):
            return inputs

    sets = SplitConformalClassifier(Passing().fit(probabilities, labels), LEVEL, conformity_score=score)
    return sets.conformalize(probabilities, labels).predict_set(fresh)


@workload
def split_regression():
    predictions, targets = noisy_line(10**6)
    fresh, _ = noisy_line(10**6)

    def by_hand():
        margin = threshold(np.abs(targets - predictions))
        return fresh - margin, fresh + margin

    def by_crepes():
        import crepes

        return crepes.ConformalRegressor().fit(targets - predictions).predict_int(fresh, confidence=LEVEL)

    def by_mapie():
        from mapie.regression import SplitConformalRegressor

        inputs = predictions[:, None]
        intervals = SplitConformalRegressor(passing_regressor().fit(inputs, targets), LEVEL)
        return intervals.conformalize(inputs, targets).predict_interval(fresh[:, None])

    return {"numpy": by_hand, "crepes": by_crepes, "mapie": by_mapie}


@workload
def lac_sets():
    probabilities, labels = classifier_outputs(10**5, 64)
    fresh, _ = classifier_outputs(10**5, 64)
    return {
        "numpy": lambda: fresh >= 1 - threshold(1 - probabilities[np.arange(labels.size), labels]),
        "mapie": lambda: sets_by_mapie("lac", probabilities, labels, fresh),
    }


@workload
def aps_sets():
    probabilities, labels = classifier_outputs(10**4, 1000)
    fresh, _ = classifier_outputs(10**4, 1000)

    def by_hand():
        own = np.take_along_axis(probabilities, labels[:, None], axis=1)
        mass = threshold(np.where(probabilities >= own, probabilities, 0).sum(axis=1))
        falling = np.sort(fresh, axis=1)[:, ::-1]
        ends = (falling.cumsum(axis=1) < mass).sum(axis=1).clip(max=999)
        return fresh >= np.take_along_axis(falling, ends[:, None], axis=1)

    return {"numpy": by_hand, "mapie": lambda: sets_by_mapie("aps", probabilities, labels, fresh)}


@workload
def cv_plus():
    predictions, targets = noisy_line(10**4)
    fresh, _ = noisy_line(5000)

    def by_hand():
        folds = np.arange(targets.size) % 10
        residuals = np.abs(targets - predictions)
        ends = []
        for by_fold in np.tile(fresh[:, None], 10):
            centres = by_fold[folds]
            ends.append((-threshold(residuals - centres), threshold(residuals + centres)))
        return ends

    def by_mapie():
        from mapie.regression import CrossConformalRegressor

        intervals = CrossConformalRegressor(passing_regressor(), LEVEL, method="plus", cv=10)
        return intervals.fit_conformalize(predictions[:, None], targets).predict_interval(fresh[:, None])

    return {"numpy": by_hand, "mapie": by_mapie}


@workload
def rcps_wsr():
    thresholds = np.linspace(0, 1, 100)
    losses = (generator.random((10**4, 20, 1)) ** 3 > thresholds).mean(axis=1)

    def by_mapie():
        from mapie.risk_control.methods import get_r_hat_plus

        return get_r_hat_plus(losses, thresholds, "rcps", "wsr", 0.1, 0.25)

    return {"mapie": by_mapie}


@workload
def ltt_hb():
    means, samples = 0.2 * generator.random(10**5), 5000
    level = 0.1 / means.size

    def by_hand():
        from scipy.special import rel_entr
        from scipy.stats import binom

        capped = means.clip(max=ALPHA)
        chernoff = np.exp(-samples * (rel_entr(capped, ALPHA) + rel_entr(1 - capped, LEVEL)))
        return np.minimum(chernoff, math.e * binom.cdf(np.ceil(samples * means), samples, ALPHA)) <= level

    def by_mapie():
        from mapie.risk_control.methods import compute_hoeffding_bentkus_p_value

        return compute_hoeffding_bentkus_p_value(means, samples, ALPHA) <= level

    return {"numpy": by_hand, "mapie": by_mapie}


@workload
def exact_risk():
    scores = generator.random((10**4, 1000))
    positives = generator.random(scores.shape) < 0.1

    def by_hand():
        counts = positives.sum(axis=1)
        kept, weights = scores[positives], np.repeat(1 / counts, counts)
        order = kept.argsort()[::-1]
        return kept[order[np.cumsum(weights[order]).searchsorted(ALPHA * (len(scores) + 1) - 1, side="right")]]

    return {"numpy": by_hand}


@workload
def aci_stream():
    predictions, targets = noisy_line(3000)
    scores = np.abs(targets - predictions)

    def by_hand():
        window, level = scores[:1000].copy(), ALPHA
        for step, score in enumerate(scores[1000:]):
            position = min(999, max(0, math.ceil(1001 * (1 - level)) - 1))
            level += 0.01 * (ALPHA - (score > np.partition(window, position)[position]))
            window[step % 1000] = score

    def mapie():
        from mapie.regression import TimeSeriesRegressor

        inputs = predictions[:, None]
        model = passing_regressor().fit(inputs, targets)
        tracker = TimeSeriesRegressor(model, method="aci", cv="prefit").fit(inputs[:1000], targets[:1000])
        tracker.adapt_conformal_inference(inputs[1000:], targets[1000:], gamma=0.01, confidence_level=LEVEL)

    return {"numpy": by_hand, "mapie": mapie}


@workload
def online_p_values():
    scores = generator.random(20_000)

    def crepes():
        from crepes.martingales import SimpleJumper, semi_online_p_values

        return SimpleJumper().apply(semi_online_p_values(scores))

    return {"crepes": crepes}


@workload
def weighted_quantiles():
    scores, weights, test_weights = generator.random((3, 10**5))

    def by_hand():
        order = scores.argsort()
        sums = np.cumsum(weights[order])
        return np.append(scores[order], np.inf)[sums.searchsorted(LEVEL * (sums[-1] + test_weights))]

    return {"numpy": by_hand}


@workload
def leave_one_out_training():
    received, sent = generator.standard_normal((48, 2)), generator.integers(8, size=48)
    subsets = np.array([[row for row in range(48) if row != held_out] for held_out in range(48)])
    shapes = [(2, 10), (10, 30), (30, 30), (30, 8)]

    def descend(parameters, loss):
        import torch

        optimizer = torch.optim.SGD(parameters, lr=0.2)
        for _ in range(120):
            optimizer.zero_grad()
            loss().backward()
            optimizer.step()

    def one_by_one():
        import torch
        from torch import nn

        for rows in subsets:
            inputs, labels = torch.tensor(received[rows]), torch.tensor(sent[rows])
            network = nn.Sequential(*[part for shape in shapes for part in (nn.ReLU(), nn.Linear(*shape))][1:]).double()
            descend(network.parameters(), lambda: nn.functional.cross_entropy(network(inputs), labels))

    def as_a_batch():
        import torch

        inputs, labels = torch.tensor(received[subsets]).float(), torch.tensor(sent[subsets]).ravel()
        weights = [(torch.randn(48, *shape) / 5).requires_grad_() for shape in shapes]
        biases = [torch.zeros(48, 1, width, requires_grad=True) for _, width in shapes]

        def loss():
            values = torch.baddbmm(biases[0], inputs, weights[0])
            for weight, bias in zip(weights[1:], biases[1:]):
                values = torch.baddbmm(bias, values.relu(), weight)
            return 48 * torch.nn.functional.cross_entropy(values.reshape(-1, 8), labels)

        descend(weights + biases, loss)

    return {"torch": one_by_one, "torch_batched": as_a_batch}


def run_times(job):
    """Follows the same rule as our side: at least 4 runs, then up to 200 within 3 seconds."""
    times = []
    while len(times) < 4 or (len(times) < 200 and sum(times) < 3000):
        started = time.perf_counter()
        job()
        times.append((time.perf_counter() - started) * 1000)
    return times


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    name = sys.argv[1]
    for peer, job in workloads.get(name, dict)().items():
        try:
            best = min(run_times(job))
        except ModuleNotFoundError as missing:
            print(f"{name}: {peer} is left out, as {missing.name} is not installed.", file=sys.stderr)
            continue
        print(json.dumps({"workload": name, "peer": peer, "ms": round(best, 2)}), flush=True)
