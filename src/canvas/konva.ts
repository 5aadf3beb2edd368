import { Konva } from "konva/lib/Global";
import { Group } from "konva/lib/Group";
import { Layer } from "konva/lib/Layer";
import { Node } from "konva/lib/Node";
import { Shape } from "konva/lib/Shape";
import { Stage } from "konva/lib/Stage";

/** The Konva classes that the boards use. The build aliases react-konva's import of Konva's core to this module. */
export default Object.assign(Konva, { Group, Layer, Node, Shape, Stage });
