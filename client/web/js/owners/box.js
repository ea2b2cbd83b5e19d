// The Owner box. It holds the current owner, except while another is being typed or searched for.

import { client } from "../api.js";
import { byId, counted, entry, make, relist, unambiguous } from "../dom.js";
import { RetryingTask, typingPause } from "../retrying-task.js";
import { wireSearchKeys } from "../search.js";
import { may } from "../session.js";

const MAX_MATCHES = 30;

const [form, box, list] = ["owner-form", "owner", "owner-matches"].map(byId);

export class OwnerBox {
  #searching = new RetryingTask(byId("character-list-error"));
  #owner = "";
  #choose;

  /** `choose` gets the id of the owner to browse. */
  constructor(choose) {
    this.#choose = choose;
    form.onsubmit = (event) => {
      event.preventDefault();
      choose(box.value);
    };
    box.oninput = box.onfocus = () => this.#search(box.value === this.#owner ? "" : box.value);
    box.addEventListener("keydown", ({ key }) => key === "Escape" && this.show(this.#owner));
    wireSearchKeys(box, list, { enterChooses: false });
    // Safari does not focus a button that is pressed, so the box would lose what was typed.
    const users = [form, byId("new-character")];
    for (const each of users)
      each.addEventListener("mousedown", (event) => event.target !== box && event.preventDefault());
    form.addEventListener("focusout", ({ relatedTarget }) => {
      const hasLeft = document.hasFocus() && !users.some((each) => each.contains(relatedTarget));
      if (hasLeft) this.show(this.#owner, box.value);
    });
  }

  /** Returns what is typed, and resets the box to the current owner. */
  take() {
    const typed = box.reportValidity() ? box.value : "";
    this.show(this.#owner, typed);
    return typed;
  }

  show(owner, otherwise = "") {
    this.#owner = owner;
    box.value = owner || otherwise;
    this.#searching.cancel();
    relist(list, []);
  }

  #search(search) {
    if (!may("any-owner")) return;
    this.#searching.run(async (signal) => {
      await typingPause(signal);
      const found = await client.owners.listOwners({ search, pageSize: MAX_MATCHES }, { signal });
      const hint = found.owners.length
        ? found.nextPageToken && "There are more. Type more of the id or name."
        : "No owner's id or character's name starts so.";
      relist(list, [
        ...found.owners.map((owner) => this.#entryOf(owner)),
        hint && make("li.hint", {}, hint),
      ]);
    });
  }

  #entryOf({ id, displayNames, characters, grants, movedTo }) {
    const counts = `${counted(characters, "character")}, ${counted(grants, "grant")}`;
    return entry({
      key: id,
      title: unambiguous(id),
      note: movedTo ? `Signed up as ${movedTo}` : [...displayNames, counts].join(" · "),
      onclick: () => this.#choose(id),
    });
  }
}
