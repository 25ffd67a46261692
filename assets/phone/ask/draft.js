// The answer that is being put together for one question. It lasts as long as the question does.

import { chiefOf, junction, routesOf } from "./routes.js";

export class Draft {
  /** The steps that have been tapped. */
  path = [];
  /** The offer that the large button would send, and its amount. */
  offer = null;
  amount = 1;
  /** The name of the tray's shelf that the player has turned to. */
  shelf = "";
  hasStoppedTheClock = false;
  /** The cards that the deal had when its trays were first shown. */
  firstCards = [];

  // Whether `offer` was opened by a button, rather than by the last step itself.
  #isOpened = false;
  #listener;
  #routes;

  /** `listener` has `moved(leftSpot)`, `changed()` and `answered(offer, details, sequel)`. */
  constructor(sight, listener) {
    this.#listener = listener;
    this.update(sight);
    const [best] = this.start.forks;
    if (best?.space) this.#enter(best);
  }

  update(sight) {
    this.sight = sight;
    this.ask = sight.ask;
    this.#routes = routesOf(sight.ask);
    this.start = junction(this.#routes, []);
  }

  get isBegun() {
    return this.path.length > 0 || this.offer !== null;
  }

  get junction() {
    return junction(this.#routes, this.path);
  }

  /** The forks that a tap may take now: those ahead, or else others in place of the last. */
  get openForks() {
    const { forks } = this.junction;
    return forks.length > 0 ? forks : junction(this.#routes, this.path.slice(0, -1)).forks;
  }

  offerById(id) {
    return this.ask.offers.find((offer) => offer.id === id);
  }

  pick(fork) {
    this.#enter(fork);
    this.#listener.moved();
  }

  back() {
    const left = this.#isOpened ? null : this.path.at(-1);
    if (left) this.path = this.path.slice(0, -1);
    this.offer = null;
    this.#isOpened = false;
    this.#listener.moved(left?.spot);
  }

  /** Sends an offer, unless there is more to choose or to see first. */
  take(offer) {
    if (!needsALook(offer)) {
      this.#listener.answered(offer);
      return;
    }
    this.#feature(offer);
    this.#isOpened = true;
    this.#listener.moved();
  }

  switchTo(offer) {
    this.#feature(offer);
    this.#listener.changed();
  }

  setAmount(amount) {
    this.amount = Math.min(Math.max(amount, 1), this.offer.most);
    this.#listener.changed();
  }

  turnTo(shelf) {
    this.shelf = shelf;
    this.#listener.changed();
  }

  confirm() {
    this.#listener.answered(this.offer, { amount: this.#chosenAmount });
  }

  /** Opens a deal whose odds count the bid that has been picked, without paying it. */
  bargainWith(opening) {
    this.#listener.answered(opening, { bid: { offer: this.offer.id, amount: this.#chosenAmount } });
  }

  /** Begins the same attack with another lead. The next question opens at the same target. */
  leadWith(offer) {
    this.#listener.answered(offer, {}, { target: this.offer.target });
  }

  /** Begins the same attack with nothing filled in. Its target may take a second answer. */
  spendByHand(opening) {
    const { target, verb } = this.offer;
    this.#listener.answered(opening, {}, opening.target ? null : { target, verb });
  }

  get #chosenAmount() {
    return this.offer.most && this.amount;
  }

  #enter(fork) {
    this.path = fork.path;
    this.#isOpened = false;
    const { here, forks } = this.junction;
    const isAim = chiefOf(fork).place !== "card" || here.every((offer) => offer.most);
    this.offer = null;
    const hasOneUse = here.length === 1 || here.filter((offer) => !offer.minor).length === 1;
    if (forks.length === 0 && (hasOneUse || isAim)) this.#feature(here[0]);
  }

  /** An amount starts where the offer says, or else at the least that changes the odds. */
  #feature(offer) {
    this.offer = offer;
    const now = this.sight.attack?.percent;
    const firstChange = (offer.percents ?? []).findIndex((percent) => percent !== now);
    this.amount = offer.amount ?? Math.max(firstChange, 0) + 1;
  }
}

export function needsALook(offer) {
  if (offer.most > 0 || offer.warning) return true;
  return offer.whole && (offer.place !== "bar" || offer.using.length > 0);
}
