// The page of pixi_debris.py: shatters, and as many plain bodies as they make.

import Matter from "matter-js";
import { Container, Sprite, Texture } from "pixi.js";
import { Figure, loadArt } from "posekiln-runtime/pixi";

async function prepare() {
  const art = await loadArt("built/spineboy-pro.pack");
  art.pack.prepare("run");
  const { bodies } = art.pack.bodies({ animation: "run" });
  const posed = (at) => {
    const figure = new Figure(art, { ticker: null }).play("run");
    figure.advance(at * 0.037);
    return figure;
  };
  const shapesOf = (at) => {
    const debris = posed(at).shatter();
    const shapes = debris.bodies.map(({ x, y, collider }) => ({ x, y, collider }));
    debris.destroy();
    return shapes;
  };

  function plain({ x, y, collider }, engine) {
    const body = Matter.Bodies.fromVertices(x, y, [collider]);
    Matter.Composite.add(engine.world, body);
    return body;
  }

  // Each breaks one figure, or does the like.
  const ways = {
    // Matter is quicker to make a shape that it has just made before.
    repeated: (_, engine) => bodies.map((body) => plain(body, engine)),
    bodies: (figure, engine) => figure.shapes.map((body) => plain(body, engine)),
    sprites(figure, engine) {
      for (const body of figure.shapes) {
        figure.parent.addChild(new Sprite(Texture.WHITE)).position = plain(body, engine).position;
      }
    },
    limbs: (figure, engine) => figure.shatter().addToMatter(Matter, engine),
    ragdolls: (figure, engine) => figure.shatter({ ragdoll: true }).addToMatter(Matter, engine),
  };

  /** Gives a function that breaks several crowds, each in one go. The figures are between frames. */
  return (way, count, crowds) => {
    const scenes = Array.from({ length: crowds }, () => {
      const [stage, engine] = [new Container(), Matter.Engine.create()];
      const figures = Array.from({ length: count }, (_, at) => {
        return Object.assign(stage.addChild(posed(at)), { shapes: shapesOf(at) });
      });
      return { figures, engine };
    });
    return () => {
      for (const { figures, engine } of scenes) for (const each of figures) ways[way](each, engine);
    };
  };
}

window.sceneMaker = prepare();
