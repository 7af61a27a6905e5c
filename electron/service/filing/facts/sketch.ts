export { sketchOf } from '../../../text/sketch';
