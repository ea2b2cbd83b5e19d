// Generated from ../src by python -m tools.javascript. NOTICE has the licences of the libraries in it.
import{ArtCache,figureOf,spritePose,unloadArt}from"./shared-FDAYLBED.js";import{Clock,Entry,Player,Pose,TIME_SLACK,localToModel,sample}from"./shared-N2MVI6XF.js";import{DebrisModel,MatterPhysics,
debrisStartOf,drawnOf,resampled,settingsOf}from"./shared-JRVFHFZQ.js";import{BlendMode,IDENTITY,Y_DOWN,carried,checkFinite,combined,cross,distance,failure,inverted,matrixAt,minus,plus,quoted,skinned,
times}from"./shared-WGTOUXG2.js";import{ExtensionType,extensions,ImageSource,Texture}from"pixi.js";var artCache=new ArtCache({async make(image,label,{nearest,mipmaps}){let resource=await createImageBitmap(image),source=new ImageSource({resource,label});return nearest&&(source.scaleMode="nearest"),mipmaps&&
Object.assign(source,{autoGenerateMipmaps:!0,minFilter:"linear",mipmapFilter:"linear"}),new Texture({source})},free:texture=>texture.destroy(!0)});function loadArt(url){return artCache.load(url)}extensions.
add({extension:{type:ExtensionType.LoadParser,name:"posekiln"},id:"posekiln",name:"posekiln",test:url=>/\.pack($|[?#])/.test(url),load:loadArt,unload:unloadArt});import{Container as Container3,Ticker as Ticker2}from"pixi.js";var BOX_POINTS=3,Limbs=class{extent;#colliders;#boxes=new Map;constructor(pack,clip,frame,outfit){let snapshot=pack.snapshot(clip,frame,!1,outfit);this.#colliders=pack.breakup(snapshot).bodies.map(({limb=-1,
collider,x,y})=>{let corners=collider.map(corner=>plus(corner,{x,y})),toBone=inverted(matrixAt(snapshot.frame().bones,6*pack.rig.limbs[limb]?.bone)),box=narrowestBox(corners).map(point=>carried(toBone,
point));return box.every(point=>Number.isFinite(point.x+point.y))&&this.#boxes.set(limb,box),corners.map(corner=>carried(Y_DOWN,corner))});let[xs,ys]=["x","y"].map(axis=>this.#colliders.flat().map(corner=>corner[axis])),
[minX,minY]=[Math.min(...xs),Math.min(...ys)];this.extent={minX,minY,maxX:Math.max(...xs),maxY:Math.max(...ys)}}holds(point){let{minX,minY,maxX,maxY}=this.extent;return point.x>=minX&&point.x<=maxX&&point.
y>=minY&&point.y<=maxY?this.#colliders.some(corners=>corners.every((from,at)=>cross(minus(corners[(at+1)%corners.length],from),minus(point,from))<=0)):!1}boxesIn(pose){return pose.skeleton.rig.limbs.flatMap(
({bone},limb)=>{let matrix=combined(Y_DOWN,pose.matrix(bone));return this.#boxes.get(limb)?.map(point=>carried(matrix,point))?.flatMap(({x,y})=>[x,y])??Array(2*BOX_POINTS).fill(0)})}};function narrowestBox(corners){
let boxes=corners.map((from,at)=>{let to=corners[(at+1)%corners.length],along=times(minus(to,from),1/distance(from,to)),across={x:-along.y,y:along.x},[length,width]=[along,across].map(axis=>{let spread=corners.
map(({x,y})=>x*axis.x+y*axis.y),[low,high]=[Math.min(...spread),Math.max(...spread)];return{middle:times(axis,(low+high)/2),half:times(axis,(high-low)/2)}}),center=plus(length.middle,width.middle);return[
center,plus(center,length.half),plus(center,width.half)]}),widthOf=([center,,side])=>distance(center,side)||1/0;return boxes.reduce((best,box)=>widthOf(box)<widthOf(best)?box:best)}var TEXTURE_SIZE=4096,MAX_TEXELS=TEXTURE_SIZE**2,MAX_PAGES=8,[ADDITIVE,EFFECT]=[MAX_PAGES,2*MAX_PAGES],TOLERANCE=.2,MAX_SEGMENTS=16,CUT_CORNERS=4800,MIN_CUT_SEGMENTS=4,GpuClip=class{constructor(pack,timeline,outfit){
this.pack=pack;this.timeline=timeline;this.outfit=outfit;let{clip}=timeline;for(let index=0;index<=clip.loopFrameCount;index++){this.limbs.push(new Limbs(pack,clip,Math.min(index,clip.frameCount-1),outfit));
let count=this.#segmentCount(index);if(this.segments.push(Array.from({length:count},(_,at)=>this.#add(index,at,count))),this.#numbers.length>2*MAX_TEXELS)throw tooLarge(clip.animation)}this.data=Float32Array.
from(this.#numbers),[this.#numbers,this.#last]=[[],void 0]}pack;timeline;outfit;data;address=0;segments=[];limbs=[];corners=0;extent={minX:0,minY:0,maxX:0,maxY:0};topSpeed=0;#numbers=[];#last;#pose(index,share){
let pose=new Pose(this.pack.skeleton,this.outfit),point={index,share:index<this.timeline.clip.loopFrameCount?share:0};return sample(this.timeline.tracks,point,this.outfit,pose.channels),localToModel(pose),
pose}#drawn(pose){return drawnOf(pose,void 0,!0).filter(({image})=>this.pack.images.has(image))}#segmentCount(index){if(index===this.timeline.clip.loopFrameCount)return 1;let poses=[0,.5,1,.25].map(share=>this.#pose(
index,share)),[drawn,...later]=poses.slice(0,3).map(pose=>this.#drawn(pose)),[start,middle,end,quarter]=poses.map(pose=>verticesOf(drawn,pose)),error=quarter.reduce((worst,exact,at)=>{let onCurve=(3*start[at]+
6*middle[at]-end[at])/8;return Math.max(worst,Math.abs(onCurve-exact))},0),corners=drawn.reduce((sum,{surface})=>sum+surface.triangles.length,0),forCuts=Math.max(Math.floor(CUT_CORNERS/corners),MIN_CUT_SEGMENTS),
least=later.every(each=>isSameShape(each,drawn))?1:forCuts;return Math.min(Math.max(least,Math.ceil(Math.cbrt(error/TOLERANCE))),MAX_SEGMENTS)}#add(index,step,steps){let poses=[0,.5,1].map(share=>this.#pose(
index,(step+share)/steps)),drawn=this.#drawn(poses[step?1:0]);this.#last&&isSameShape(drawn,this.#last.drawn)||(this.#last=this.#corners(drawn));let boxes=poses.map(pose=>this.limbs[index].boxesIn(pose)),
vertices=poses.map((pose,at)=>boxes[at].concat(this.#bounded(drawn,pose))),rate=steps*this.pack.rig.fps/(this.timeline.spanAfter(index)||1);boxes[0].forEach((from,at)=>{this.topSpeed=Math.max(this.topSpeed,
2*rate*Math.abs(boxes[2][at]-from))});let pieces=drawn.flatMap(piece=>this.#piece(piece,poses[0],poses[2])),{address,count}=this.#last,header=[address,count,vertices[0].length/2,drawn.length];return this.#append(
header.concat(pieces,...vertices))}#bounded(drawn,pose){let[vertices,{extent}]=[verticesOf(drawn,pose),this];for(let at=0;at<vertices.length;at+=2)extent.minX=Math.min(extent.minX,vertices[at]),extent.
maxX=Math.max(extent.maxX,vertices[at]),extent.minY=Math.min(extent.minY,vertices[at+1]),extent.maxY=Math.max(extent.maxY,vertices[at+1]);return vertices}#corners(drawn){let{images,pages,rig}=this.pack,
numbers=[],first=BOX_POINTS*rig.limbs.length;return drawn.forEach(({surface:{triangles,uvs},image},piece)=>{let{x,y,width,height,page}=images.get(image);for(let vertex2 of triangles){let[u,v]=[x+uvs[2*
vertex2]*width,y+uvs[2*vertex2+1]*height];numbers.push(first+vertex2,piece,u/pages[page].width,v/pages[page].height)}first+=uvs.length/2}),this.corners=Math.max(this.corners,numbers.length/4),{drawn,address:this.#append(
numbers),count:numbers.length/4}}#piece({part,image,surface},start,end){let{rig,images}=this.pack,{blendMode,role,slotIndex}=rig.parts[part];if(blendMode===3||blendMode===4)throw failure("INVALID_REQU\
EST",`Animation ${quoted(this.timeline.clip.animation)} shows slot ${quoted(rig.slots[slotIndex])} with the blend mode ${BlendMode[blendMode].toLowerCase()}. A crowd draws only normal and additive par\
ts: change the slot, or use a Figure.`);let flags=images.get(image).page+(blendMode===2?ADDITIVE:0)+(role===2?EFFECT:0),[first,last]=[start.color(slotIndex,part),end.color(slotIndex,part)];return[...[
first>>>8,last>>>8,start.darkColor(slotIndex),end.darkColor(slotIndex)],(first&255)/255,(last&255)/255,flags,surface.limb]}#append(numbers){let address=this.#numbers.length/2;for(let number of numbers)
this.#numbers.push(number);return address}};function tooLarge(animation){return failure("INVALID_REQUEST",`Animation ${quoted(animation)} does not fit in the crowd's texture of ${TEXTURE_SIZE} by ${TEXTURE_SIZE}\
. Use fewer animations and sets of skins at once, a second crowd, or a lower --fps.`)}function verticesOf(drawn,pose){let numbers=[];for(let{part,surface}of drawn){let whole=skinned(pose,part),vertices=surface.
sources?resampled(surface.sources,whole):whole;for(let at=0;at<surface.uvs.length;at+=2)numbers.push(vertices[at],-vertices[at+1])}return numbers}var isSameShape=(one,other)=>one.length===other.length&&
one.every(({surface,image},at)=>surface===other[at].surface&&image===other[at].image);var ROW=2*TEXTURE_SIZE,ClipStore=class{constructor(pack,inUse){this.pack=pack;this.inUse=inUse;let[{skeleton,pages,format},name2]=[pack,quoted(pack.rig.name)];if(!skeleton||!pages.length){let fault=skeleton?
"has no images":`is in a pack of format ${format}, with no bones`;throw failure("NOT_BAKED",`Rig ${name2} ${fault}, so it cannot make a crowd. Build it again with posekiln build.`)}if(pages.length>MAX_PAGES)
throw failure("INVALID_REQUEST",`Rig ${name2} has ${pages.length} pages, and a crowd can draw from ${MAX_PAGES}. Build it with a larger --page-size, or fewer skins.`);this.#skeleton=skeleton}pack;inUse;data=new Float32Array(
ROW);revision=0;#skeleton;#clips=new Map;#end=0;clip(animation,skins){if(!Array.isArray(skins))throw failure("INVALID_REQUEST","skins must be a list of names.");let key=JSON.stringify([animation,skins]),
clip=this.#clips.get(key);if(clip)return clip;if(clip=new GpuClip(this.pack,this.pack.timeline(animation),this.#skeleton.outfit(skins)),this.#end+clip.data.length>2*MAX_TEXELS&&this.#dropUnused(),this.#end+
clip.data.length>2*MAX_TEXELS)throw tooLarge(animation);return this.#clips.set(key,clip),this.#place(clip),clip}#place(clip){let end=this.#end+clip.data.length;if(end>this.data.length){let old=this.data;
this.data=new Float32Array(ROW*2**Math.ceil(Math.log2(end/ROW))),this.data.set(old);for(let each of this.#clips.values())each!==clip&&this.#share(each)}this.data.set(clip.data,this.#end),[clip.address,
this.#end]=[this.#end/2,end],this.#share(clip),this.revision++}#share(clip){clip.data=this.data.subarray(2*clip.address,2*clip.address+clip.data.length)}#dropUnused(){let used=this.inUse();this.#end=0;
for(let[key,clip]of this.#clips)used.has(clip)?this.#place(clip):this.#clips.delete(key)}};var INSTANCE_SIZE=20,SCATTER_OPTIONS="velocity swing burst effectFade ground gravity lifetime".split(" ");function flightOf(options,y){checkNames(options,SCATTER_OPTIONS,"Cheap debris");let{ground=y,gravity=980,
lifetime=3}=options,{velocity,swing,burst,effectFade}=settingsOf(options);if(checkFinite({ground,gravity,lifetime}),gravity<=0||lifetime<=0){let given=`gravity is ${gravity} and lifetime is ${lifetime}`;
throw failure("INVALID_REQUEST",`${given}; both must be above 0.`)}let{x:vx,y:vy}=velocity;return{vx,vy,swing,burst,effectFade,ground,gravity,lifetime,age:0}}function checkNames(options,known,subject){
for(let name2 in options){if(known.includes(name2))continue;let fix=`It has ${known.join(", ")}. For more, use toFigure().`;throw failure("INVALID_REQUEST",`${subject} has no option "${name2}". ${fix}`)}}
var Instance=class{constructor(clip,bias){this.clip=clip;this.bias=bias}clip;bias;x=0;y=0;scale=1;flipX=!1;tint=16777215;alpha=1;speed=1;entry=new Entry;flight=void 0;isGone=!1;get depth(){return this.
y+this.bias}get scaleX(){return this.flipX?-this.scale:this.scale}get point(){return this.clip.timeline.pointAt(this.entry.position,this.entry.loop,!1)}write(numbers,at,fps){let{clip,flight,tint}=this,
{index,share}=this.point,segments=clip.segments[index],step=Math.min(Math.floor(share*segments.length),segments.length-1),fade=flight?Math.min(5*(1-flight.age/flight.lifetime),1):1;if(numbers[at]=this.
x,numbers[at+1]=this.y,numbers[at+2]=this.scaleX,numbers[at+3]=this.scale,numbers[at+4]=clip.address,numbers[at+5]=segments[step],numbers[at+6]=share*segments.length-step,numbers[at+7]=flight?flight.age:
-1,numbers[at+8]=(tint>>16)/255,numbers[at+9]=(tint>>8&255)/255,numbers[at+10]=(tint&255)/255,numbers[at+11]=this.alpha*fade,!flight)return;let segmentsPerSecond=segments.length*fps/(clip.timeline.spanAfter(
index)||1);numbers[at+12]=flight.vx,numbers[at+13]=flight.vy,numbers[at+14]=flight.burst,numbers[at+15]=flight.swing*this.speed*segmentsPerSecond,numbers[at+16]=flight.ground-this.y,numbers[at+17]=flight.
gravity,numbers[at+18]=Math.max(1-flight.age/flight.effectFade,0)||0}placed({minX,minY,maxX,maxY}){let{x,y,scale,scaleX}=this;return{minX:x+scaleX*(scaleX<0?maxX:minX),minY:y+scale*(scale<0?maxY:minY),
maxX:x+scaleX*(scaleX<0?minX:maxX),maxY:y+scale*(scale<0?minY:maxY)}}get extent(){let{clip,flight}=this,{minX,minY,maxX,maxY}=this.placed(clip.extent);if(!flight)return{minX,minY,maxX,maxY};let swing=Math.
abs(flight.swing*this.speed*this.scale)*clip.topSpeed,reach=(Math.hypot(flight.vx,flight.vy)+Math.abs(flight.burst)+swing)*flight.age+Math.hypot(maxX-minX,maxY-minY)/2,[top,bottom]=[Math.min(minY,flight.
ground),Math.max(maxY,flight.ground)];return{minX:minX-reach,minY:top-reach,maxX:maxX+reach,maxY:bottom+reach}}};import{Color,EventEmitter}from"pixi.js";var PLAY_OPTIONS=["loop","speed","restart","frame"],CrowdMember=class _CrowdMember extends EventEmitter{constructor(crowd,instance){super();this.crowd=crowd;this.instance=instance;let emitter=name2=>detail=>{
instance.isGone||instance.flight||(this.emit(name2,detail),crowd.emit(name2,detail,this))},[event,loop,complete]=["event","loop","complete"].map(emitter);this.#clock=new Clock(instance.entry,{event,loop,
complete,moved,changed:moved})}crowd;instance;#clock;get flipX(){return this.instance.flipX}set flipX(flipX){this.isRemoved||(this.instance.flipX=!!flipX)}get tint(){return this.instance.tint}set tint(tint){
try{Color.shared.setValue(tint)}catch(cause){throw failure("INVALID_REQUEST",`tint is ${JSON.stringify(tint)}, not a colour.`,cause)}this.isRemoved||(this.instance.tint=Color.shared.toNumber())}get skins(){
return this.instance.clip.outfit.names}set skins(names){this.#live.clip=this.crowd.store.clip(this.animation,names)}get animation(){return this.instance.clip.timeline.clip.animation}set animation(animation){
this.play(animation,{loop:this.loop,restart:!1})}get time(){return this.instance.entry.position/this.crowd.pack.rig.fps}set time(time){checkFinite({time});let{entry,clip}=this.#live,[position,{length}]=[
time*this.crowd.pack.rig.fps,clip.timeline],laps=entry.loop&&length?Math.floor(position/length):0;entry.position=Math.max(0,Math.min(position-laps*length,length)),entry.isNew=!1,this.#clock.interrupt(
0)}get frame(){return this.instance.clip.timeline.frameAt(this.instance.entry.position,this.loop)}get loop(){return this.instance.entry.loop}get isPlaying(){return!this.instance.entry.hasHalted&&!this.
isRemoved}get isRemoved(){return this.instance.isGone||!!this.instance.flight}play(animation,options={}){checkNames(options,PLAY_OPTIONS,"A member's play");let[instance,{pack,store}]=[this.#live,this.
crowd],{loop=!0,speed=this.speed,restart=!0,frame}=options,start=frame===void 0?frame:pack.locate({animation,frame,loop})[1],clip=store.clip(animation,this.skins);if(this.speed=speed,restart||clip!==instance.
clip||!this.isPlaying){let position=start??(speed<0?clip.timeline.length:0);instance.clip=clip,instance.entry=Object.assign(new Entry(clip.timeline),{position,isNew:!0}),this.#clock.start(instance.entry,
0)}return instance.entry.loop=loop,this}shatter(options={}){return this.crowd.debrisFor(this,this.#live,options)}scatter(options={}){this.#live.flight=flightOf(options,this.y),this.#leave()}toFigure(){
return this.crowd.figureFor(this,this.#live)}remove(){this.isRemoved||(this.instance.isGone=!0,this.#leave())}advance(seconds,fps){let{entry,speed,clip}=this.instance;if(entry.hasHalted)return;let target=entry.
position+seconds*speed*fps,low=Math.min(entry.position,target)-TIME_SLACK,high=Math.max(entry.position,target)+TIME_SLACK,isQuiet=!entry.isNew&&low>0&&high<clip.timeline.length;for(let mark of clip.timeline.
marks)isQuiet&&=mark<low||mark>high;isQuiet?entry.position=target:(this.#clock.speed=speed,this.#clock.advance(seconds,fps,!1))}get#live(){if(!this.isRemoved)return this.instance;throw failure("INVALI\
D_REQUEST","This member has left its crowd. Check isRemoved first.")}#leave(){this.#clock.isPaused=!0,this.crowd.forget(this)}static{for(let name2 of["x","y","scale","alpha","speed"])Object.defineProperty(
_CrowdMember.prototype,name2,{get(){return this.instance[name2]},set(value){Number.isFinite(value)||checkFinite({[name2]:value}),this.isRemoved||(this.instance[name2]=value)}})}};function moved(){}import{Bounds,Buffer,BufferUsage,Geometry,Mesh}from"pixi.js";var ATTRIBUTES=["aPlace","aMoment","aTint","aThrow","aFall"],CrowdMesh=class extends Mesh{constructor(shader){super({geometry:new InstancedCorners(3,1),shader}),this.eventMode="none"}show(instances,fps){
let corners=3;for(let{clip}of instances)corners=Math.max(corners,clip.corners);let old=this.geometry;(corners>old.corners||2*corners<old.corners||instances.length>old.capacity)&&(this.geometry=new InstancedCorners(
corners,2**Math.ceil(Math.log2(instances.length))),old.destroy(!0)),this.geometry.fill(instances,fps),this.onViewUpdate()}destroy(){if(this.destroyed)return;let{geometry}=this;super.destroy(),geometry.
destroy(!0)}},InstancedCorners=class extends Geometry{constructor(corners,capacity){let data=new Float32Array(capacity*INSTANCE_SIZE),shared={buffer:new Buffer({data,usage:BufferUsage.VERTEX|BufferUsage.
COPY_DST}),format:"float32x4",stride:4*INSTANCE_SIZE,instance:!0},numbers=Float32Array.from({length:corners},(_,at)=>at);super({attributes:{aCorner:{buffer:numbers,format:"float32",stride:4},...Object.
fromEntries(ATTRIBUTES.map((name2,at)=>[name2,{...shared,offset:16*at}]))}});this.corners=corners;this.capacity=capacity}corners;capacity;#instances=[];get bounds(){let bounds=new Bounds;for(let{extent}of this.#instances)
bounds.addBounds(extent);return bounds}fill(instances,fps){let buffer=this.getBuffer(ATTRIBUTES[0]);for(let at=0;at<instances.length;at++)instances[at].write(buffer.data,at*INSTANCE_SIZE,fps);[this.#instances,
this.instanceCount]=[instances,instances.length],buffer.update(4*INSTANCE_SIZE*instances.length)}};import{BufferImageSource,GlProgram,Shader}from"pixi.js";var vertex=`#version 300 es
in float aCorner;
in vec4 aPlace;  // x, y, and the scale of each
in vec4 aMoment; // the clip's address, the segment's, the share of it, and the age of debris or -1
in vec4 aTint;
in vec4 aThrow;  // velocity, burst, and segments a second
in vec4 aFall;   // the ground, gravity, and the alpha of effects
uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
uniform vec4 uWorldColorAlpha, uColor;
uniform highp sampler2D uClips;
out vec2 vUV;
out vec4 vLight;
out vec3 vDark;
flat out int vPage;

const float PI = 3.14159265, BOUNCE = 0.3;
int vertices, vertexCount;

vec2 texel(int address) {
  int at = int(aMoment.x) + address;
  return texelFetch(uClips, ivec2(at % ${TEXTURE_SIZE}, at / ${TEXTURE_SIZE}), 0).xy;
}

vec3 rgb(float color) {
  return vec3((ivec3(color) >> ivec3(16, 8, 0)) & 255) / 255.0;
}

vec3 colorAt(int address) {
  vec2 ends = texel(address);
  return mix(rgb(ends.x), rgb(ends.y), aMoment.z);
}

// A vertex's position and velocity, on the parabola through its three poses.
vec4 onCurve(int index) {
  vec2 start = texel(vertices + index);
  vec2 middle = texel(vertices + vertexCount + index) - start;
  vec2 end = texel(vertices + 2 * vertexCount + index) - start;
  vec2 slope = 4.0 * middle - end, bend = 2.0 * end - 4.0 * middle;
  float t = aMoment.z;
  return vec4(start + (slope + bend * t) * t, (slope + 2.0 * bend * t) * aThrow.w) * aPlace.zwzw;
}

// Where a point of a limb is, given the centre and the half axes of the limb's box.
vec2 flown(vec2 point, vec4 center, vec4 along, vec2 across, vec2 middle) {
  float age = aMoment.w, ground = aFall.x, gravity = aFall.y;
  vec2 away = center.xy - middle;
  vec2 velocity = center.zw + aThrow.xy + aThrow.z * away / max(length(away), 0.001);
  float spin = (along.x * along.w - along.y * along.z) / dot(along.xy, along.xy);
  float thickness = abs(along.x * across.y - along.y * across.x) / length(along.xy);
  float drop = max(ground - thickness - center.y, 0.0);
  float impact = sqrt(velocity.y * velocity.y + 2.0 * gravity * drop);
  float landing = (impact - velocity.y) / gravity, hop = 2.0 * BOUNCE * impact / gravity;
  float first = min(age, landing), second = clamp(age - landing, 0.0, hop);
  vec2 moved = center.xy + velocity * first + vec2(0.5 * velocity.x, -BOUNCE * impact) * second;
  moved.y += 0.5 * gravity * (first * first + second * second);
  float settled = smoothstep(0.0, max(landing + hop, 0.3), age);
  float landed = atan(along.y, along.x) + spin * landing;
  float angle = spin * first + (round(landed / PI) * PI - landed) * settled;
  mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  float sunk = max(center.y + length(vec2(along.y, across.y)) - ground, 0.0) * (1.0 - settled);
  moved.y = min(moved.y, ground + sunk - length(vec2((turn * along.xy).y, (turn * across).y)));
  return moved + turn * (point - center.xy);
}

void main() {
  int segment = int(aMoment.y);
  ivec2 corners = ivec2(texel(segment)), counts = ivec2(texel(segment + 1));
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (int(aCorner) >= corners.y) return;
  vertexCount = counts.x;
  vertices = segment + 2 + 4 * counts.y;
  ivec2 corner = ivec2(texel(corners.x + 2 * int(aCorner)));
  vUV = texel(corners.x + 2 * int(aCorner) + 1);
  int piece = segment + 2 + 4 * corner.y;
  vec2 alphas = texel(piece + 2);
  ivec2 kind = ivec2(texel(piece + 3));
  float alpha = mix(alphas.x, alphas.y, aMoment.z) * aTint.a;
  vec2 point = onCurve(corner.x).xy;
  if (aMoment.w >= 0.0) {
    int box = ${BOX_POINTS} * kind.y;
    vec4 center = onCurve(box), along = onCurve(box + 1) - center;
    if ((kind.x & ${EFFECT}) != 0 || along.xy == vec2(0.0)) alpha *= aFall.z;
    else point = flown(point, center, along, onCurve(box + 2).xy - center.xy, onCurve(0).xy);
  }
  vec4 tint = vec4(aTint.rgb, 1.0) * alpha * uColor * uWorldColorAlpha;
  vLight = vec4(colorAt(piece), (kind.x & ${ADDITIVE}) == 0) * tint;
  vDark = colorAt(piece + 1) * tint.rgb;
  vPage = kind.x % ${MAX_PAGES};
  mat3 toScreen = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix;
  gl_Position = vec4((toScreen * vec3(aPlace.xy + point, 1.0)).xy, 0.0, 1.0);
}`,fragmentFor=pages=>`#version 300 es
in vec2 vUV;
in vec4 vLight;
in vec3 vDark;
flat in int vPage;
${pages.map(page=>`uniform sampler2D ${page};`).join(`
`)}
out vec4 finalColor;

void main() {
  vec2 dx = dFdx(vUV), dy = dFdy(vUV);
  vec4 texel = vec4(0.0);
  ${pages.map((page,at)=>`if (vPage == ${at}) texel = textureGrad(${page}, vUV, dx, dy);`).join(`
`)}
  finalColor = vec4(texel.rgb * vLight.rgb + (texel.a - texel.rgb) * vDark, texel.a * vLight.a);
}`,CrowdShader=class extends Shader{constructor(pages,store){let sources=Object.fromEntries(pages.map(({source},at)=>[`uPage${at}`,source])),fragment=fragmentFor(Object.keys(sources)),options={name:"p\
osekiln-crowd",preferredFragmentPrecision:"highp"};super({glProgram:GlProgram.from({vertex,fragment,...options}),resources:{uClips:sourceOf(store.data),...sources}});this.store=store;this.texture=pages[0]}store;texture;#revision=0;refresh(){
let[{data,revision},old]=[this.store,this.resources.uClips];revision!==this.#revision&&(this.#revision=revision,data===old.resource?old.update():(this.resources.uClips=sourceOf(data),old.destroy()))}destroy(){
let{uClips}=this.resources;super.destroy(),uClips.destroy()}};function sourceOf(resource){return new BufferImageSource({resource,width:TEXTURE_SIZE,height:resource.length/(2*TEXTURE_SIZE),format:"rg32\
float",scaleMode:"nearest",alphaMode:"no-premultiply-alpha"})}import{Container}from"pixi.js";import{Mesh as Mesh2,MeshGeometry,State}from"pixi.js";import{compileHighShaderGlProgram,compileHighShaderGpuProgram,localUniformBit,localUniformBitGl,roundPixelsBit,roundPixelsBitGl,Shader as Shader2,UniformGroup}from"pixi.js";var name="posekiln-two-colo\
r",GLSL={name,fragment:{header:"uniform sampler2D uPage; uniform vec3 uLight; uniform vec3 uDark;",main:`
    vec4 texel = texture(uPage, vUV);
    outColor = vec4(texel.rgb * uLight + (texel.a - texel.rgb) * uDark, texel.a);`}},WGSL={name,fragment:{header:`
    struct Tints { uLight: vec3<f32>, uDark: vec3<f32> }
    @group(2) @binding(0) var uPage: texture_2d<f32>;
    @group(2) @binding(1) var uSampler: sampler;
    @group(2) @binding(2) var<uniform> tints: Tints;`,main:`
    let texel = textureSample(uPage, uSampler, vUV);
    outColor = vec4<f32>(texel.rgb * tints.uLight + (texel.a - texel.rgb) * tints.uDark, texel.a);`}},programs,TwoColorShader=class extends Shader2{texture;constructor(texture){let color=()=>({type:"v\
ec3<f32>",value:new Float32Array(3)});programs??={glProgram:compileHighShaderGlProgram({name,bits:[localUniformBitGl,GLSL,roundPixelsBitGl]}),gpuProgram:compileHighShaderGpuProgram({name,bits:[localUniformBit,
WGSL,roundPixelsBit]})},super({...programs,resources:{uPage:texture.source,uSampler:texture.source.style,tints:new UniformGroup({uLight:color(),uDark:color()})}}),this.texture=texture}paint({source},{
light,dark}){let{resources}=this;[resources.uPage,resources.uSampler]=[source,source.style],resources.tints.uniforms.uLight.set(channels(light)),resources.tints.uniforms.uDark.set(channels(dark))}},channels=color=>[
16,8,0].map(shift=>(color>>shift&255)/255);var BLENDS={2:"add",3:"multiply",4:"screen"},STATE=State.for2d(),BatchMesh=class extends Mesh2{#textures;#batch;#twoColor;constructor(textures,batch){let{positions,uvs,indices}=batch;super({geometry:new MeshGeometry(
{positions,uvs,indices}),texture:textures[batch.page],state:STATE}),this.geometry.batchMode="batch",this.#textures=textures,this.show(batch)}show(batch,alpha=1){let{geometry}=this;batch.indices!==geometry.
indices&&(geometry.uvs=batch.uvs,geometry.indices=batch.indices,this.parentRenderGroup&&(this.parentRenderGroup.structureDidChange=!0));let old=this.#batch;old&&(geometry.positions=batch.positions),this.#batch=
batch,this.alpha=batch.alpha*alpha,batch.blendMode!==old?.blendMode&&(this.blendMode=BLENDS[batch.blendMode]??"inherit"),(batch.page!==old?.page||batch.light!==old.light||batch.dark!==old.dark)&&this.#paint(
batch)}destroy(){if(this.destroyed)return;let{geometry}=this;super.destroy(),geometry.destroy(!0),this.#twoColor?.destroy()}#paint(batch){this.texture=this.#textures[batch.page],batch.dark&&(this.#twoColor??=
new TwoColorShader(this.texture),this.#twoColor.paint(this.texture,batch)),this.shader=batch.dark&&this.#twoColor||null,this.tint=batch.dark?16777215:batch.light}};var BodyNode=class extends Container{constructor(body,model){super();this.body=body;this.label=body.name,this.position.set(body.x,body.y),this.#model=model}body;matterBody;#model;destroy(options){this.
destroyed||(this.#model().remove(this),super.destroy({...typeof options=="object"?options:{},children:!0}))}},Debris=class extends Container{#model;#release;#ticker;#meshes=[];constructor(art,start,ticker,revive){
super(),this.label="debris",this.#release=art.hold?.();let model=()=>this.#model,showRun=({node,batch,alpha},at)=>{let mesh=node.addChildAt(new BatchMesh(art.textures,batch),0);mesh.alpha*=alpha,this.#meshes[at]=
mesh};this.#model=new DebrisModel(start,{makeNode:body=>this.addChild(new BodyNode(body,model)),destroyNode:node=>node.destroy(),destroy:()=>this.destroy(),showRuns:runs=>{for(let mesh of this.#meshes.
splice(0))mesh.destroy();for(let at=runs.length-1;at>=0;at--)showRun(runs[at],at)},refreshRun:(at,{batch,alpha})=>this.#meshes[at].show(batch,alpha)},revive),this.onRender=()=>{this.#followMatter(),this.#model.
drawing.update()},this.#ticker=ticker,ticker?.add(this.#tick,this)}get bodies(){return this.#model.fragments.map(({body})=>body)}get joints(){return this.#model.joints}get cuts(){return this.#model.cuts}get center(){
return this.#synced().center}addToMatter(Matter,engine,options){return this.#model.physics?this:(new MatterPhysics(Matter,engine,this.#model,{...options,bind(node,body){node.matterBody=Object.assign(body,
{gameObject:node})},stepped:()=>this.#followMatter()}),this.#stopTicking(),this)}slice(from,to){return this.#synced().slice(from,to)}explode(center,strength){return this.#synced().explode(center,strength),
this}getUp(animation,options){this.#synced().getUp(animation,options)}setColor(slot,color){return this.#model.setColor(slot,color),this}advance(seconds){this.#model.advance(seconds)}destroy(options){this.
destroyed||(this.#model.end(),this.#stopTicking(),super.destroy({...typeof options=="object"?options:{},children:!0}),this.#release?.())}collectRenderablesSimple(...parameters){let isPlain=node=>node.
parent===this&&!node.effects?.length&&!node.isRenderGroup,meshes=this.#meshes.filter(({parent})=>parent&&isPlain(parent));for(let mesh of meshes)mesh.collectRenderables(...parameters),mesh.includeInBuild=
!1;super.collectRenderablesSimple(...parameters);for(let mesh of meshes)mesh.includeInBuild=!0}#synced(){return this.#followMatter(),this.#model}#followMatter(){for(let{node}of this.#model.fragments)node.
matterBody&&(node.position.copyFrom(node.matterBody.position),node.rotation=node.matterBody.angle)}#tick({deltaMS}){this.advance(deltaMS/1e3)}#stopTicking(){this.#ticker?.remove(this.#tick,this),this.#ticker=
null}};import{Container as Container2,Matrix,Ticker}from"pixi.js";function matrixInto(container,other){return container.updateLocalTransform(),!other||other===container.parent?container.localTransform.clone():other.getGlobalTransform().invert().append(container.getGlobalTransform())}
function replace(source,debris,parent=source.parent){let{alpha,tint,blendMode,zIndex,filters,mask}=source;return Object.assign(debris,{alpha,tint,blendMode,zIndex}),filters?.length&&(debris.filters=[...filters]),
mask&&!isInside(mask,source)&&debris.setMask({...source._maskOptions,mask}),parent&&parent===source.parent?parent.addChildAt(debris,parent.getChildIndex(source)+1):parent?.addChild(debris),source.parentRenderLayer?.
attach(debris),debris}function isInside({parent},ancestor){return parent?parent===ancestor||isInside(parent,ancestor):!1}var Figure=class extends figureOf(Container2){#ticker;#content=new Container2;#meshes=[];#holders=new Map;constructor(art,{ticker=Ticker.shared}={}){super(),this.label=art.pack.rig.name,this.addChild(
this.#content),this.begin(art),this.#ticker=ticker,ticker?.add(this.#tick,this)}aim(bone,point){return this.#content.onRender??=()=>this.refresh(),super.aim(bone,point)}destroy(options){if(!this.destroyed){
this.end(),this.#ticker?.remove(this.#tick,this),this.dropMeshes();for(let holder of this.#holders.values())holder.destroy(options);this.#content.destroy(),super.destroy(options)}}draw(batches){let meshes=this.#meshes;
for(let at=0;at<Math.max(batches.length,meshes.length);at++)at===meshes.length?(meshes.push(this.#content.addChild(new BatchMesh(this.art.textures,batches[at]))),meshes[at].zIndex=at+1):at<batches.length&&
meshes[at].show(batches[at]),meshes[at].visible=at<batches.length}placeAttached(placements){for(let[node,holder]of this.#holders)placements.has(node)||(holder.destroy(),this.#holders.delete(node));for(let[
node,{matrix,depth}]of placements){let holder=this.#holders.get(node)??this.#content.addChild(new Container2);this.#holders.set(node,holder),node.parent!==holder&&holder.addChild(node),[holder.zIndex,
holder.visible]=[depth+.5,!!matrix],matrix&&holder.setFromMatrix(Object.assign(new Matrix,matrix))}}isAttached(node){return node.parent===this.#holders.get(node)}dropMeshes(){for(let mesh of this.#meshes)
mesh.destroy();this.#meshes=[]}artCache(){return artCache}toParent(){return matrixInto(this)}toDebris(options){return matrixInto(this,options?.parent)}makeDebris(start,options,revive){let{ticker=this.#ticker,
parent}=options??{};return replace(this,new Debris(this.art,start,ticker,revive),parent)}#tick({deltaMS}){this.advance(deltaMS/1e3)}};async function loadFigure(url,options){return new Figure(await loadArt(
url),options)}async function loadCharacter(client,who,options){return new Figure(await artCache.loadCharacter(client,who),options)}var MEMBER_OPTIONS="animation skins loop time speed x y scale flipX alpha tint".split(" "),BIAS=1e-9,Crowd=class extends Container3{constructor(art,{ticker=Ticker2.shared}={}){super({label:"crowd",sortableChildren:!0});
this.art=art;this.pack=art.pack,this.store=new ClipStore(art.pack,()=>new Set(this.#prune().map(({clip})=>clip))),this.#release=art.hold?.(),this.#shader=new CrowdShader(art.textures,this.store),this.
onRender=renderer=>this.#draw(renderer),this.#ticker=ticker,ticker?.add(this.#tick,this)}art;pack;store;#members=new Set;#list;#instances=[];#added=0;#meshes=[];#biases=new WeakMap;#shader;#ticker;#release;#checked;get members(){
return this.#list??=[...this.#members],this.#list}get debrisCount(){return this.#prune().length-this.#members.size}add(options={}){if(this.destroyed)throw failure("INVALID_REQUEST","The crowd was dest\
royed.");checkNames(options,MEMBER_OPTIONS,"A member");let{clips,skins:worn}=this.pack.rig,{animation=clips[0].animation,skins=worn,loop,speed,time,...look}=options,instance=new Instance(this.store.clip(
animation,skins),BIAS*this.#added++),member=new CrowdMember(this,instance).play(animation,{loop,speed});for(let[name2,value]of Object.entries(look))value!==void 0&&Reflect.set(member,name2,value);return time===
0?instance.entry.position=0:time!==void 0&&(member.time=time),this.#members.add(member),this.#instances.push(instance),this.#list=void 0,member}prepare(animation,skins=this.pack.rig.skins){return this.
store.clip(animation,skins),this}advance(seconds){if(checkFinite({seconds}),seconds<0)throw failure("INVALID_REQUEST",`seconds is ${seconds}; it must be at least 0.`);for(let instance of this.#instances){
let{flight}=instance;flight&&(flight.age+=seconds,instance.isGone=flight.age>=flight.lifetime)}this.#prune();for(let member of this.members)member.isRemoved||member.advance(seconds,this.pack.rig.fps)}membersAt({
x,y}){return checkFinite({x,y}),this.#found(({clip,point,scale,scaleX,x:left,y:top})=>clip.limbs[point.index].holds({x:(x-left)/scaleX,y:(y-top)/scale}))}membersIn({x,y,width,height}){checkFinite({x,y,
width,height});let[left,right]=[Math.min(x,x+width),Math.max(x,x+width)],[top,bottom]=[Math.min(y,y+height),Math.max(y,y+height)];return this.#found(instance=>{let{minX,minY,maxX,maxY}=instance.placed(
instance.clip.limbs[instance.point.index].extent);return minX<=right&&maxX>=left&&minY<=bottom&&maxY>=top})}destroy(options){if(!this.destroyed){for(let member of this.members)member.remove();this.#instances=
[],this.#ticker?.remove(this.#tick,this),super.destroy({...typeof options=="object"?options:{},children:!0}),this.#shader.destroy(),this.#release?.()}}forget(member){this.#members.delete(member),this.#list=
void 0}figureFor(member,{x,y,scale,scaleX,bias,entry}){let figure=new Figure(this.art,{ticker:this.#ticker});return playAs(member,figure),entry.isNew&&!member.time&&figure.play(member.animation,{loop:member.
loop,frame:0}),figure.position.set(x,y),figure.scale.set(scaleX,scale),this.#biases.set(figure,bias),this.#swap(member,figure,this)}debrisFor(member,instance,options){let{parent=this,ticker=this.#ticker,
bone}=options;if(bone)throw failure("INVALID_REQUEST","A member cannot lose a limb. Use toFigure().");let player=new Player(this.pack);playAs(member,player);let own={a:instance.scaleX,b:0,c:0,d:-instance.
scale,tx:member.x,ty:member.y},toParent=parent===this?IDENTITY:parent.getGlobalTransform().invert().append(this.getGlobalTransform()),start=debrisStartOf(player,combined(toParent,own),options);return this.#swap(
member,new Debris(this.art,start,ticker),parent)}#swap(member,node,parent){return[node.tint,node.alpha]=[member.tint,member.alpha],parent===this&&(node.zIndex=member.instance.depth),member.remove(),parent.
addChild(node)}#found(matches){return this.members.filter(({instance})=>matches(instance)).sort((one,other)=>other.instance.depth-one.instance.depth)}#prune(){return this.#instances.some(({isGone})=>isGone)&&
(this.#instances=this.#instances.filter(({isGone})=>!isGone)),this.#instances}#draw(renderer){renderer!==this.#checked&&checkRenderer(renderer),this.#checked=renderer,this.#shader.refresh();let instances=this.#prune().
sort((one,other)=>one.depth-other.depth),others=this.children.filter(child=>!(child instanceof CrowdMesh));for(let child of others)child instanceof Figure&&(child.zIndex=child.y+(this.#biases.get(child)??
0));let depths=others.map(({zIndex})=>zIndex).sort((one,other)=>one-other),[start,used]=[0,0];for(let depth of[...depths,1/0]){let end=start;for(;end<instances.length&&instances[end].depth<depth;)end++;
if(end===start)continue;this.#meshes[used]?.parent!==this&&(this.#meshes[used]=this.addChild(new CrowdMesh(this.#shader)));let mesh=this.#meshes[used++];mesh.zIndex=depths.length?instances[end-1].depth:
0,mesh.show(instances.slice(start,end),this.pack.rig.fps),start=end}for(let mesh of this.#meshes.splice(used))mesh.destroy()}#tick({deltaMS}){this.advance(deltaMS/1e3)}};function playAs(member,player){
player.skins=member.skins,player.play(member.animation,{loop:member.loop,speed:member.speed}),player.seek(member.time),member.isPlaying||player.stop()}function checkRenderer(renderer){let{gl,context}=renderer;
if(context?.webGLVersion!==2)throw failure("INVALID_REQUEST",'A crowd needs WebGL 2. Give the application preference: "webgl".');let size=gl.getParameter(gl.MAX_TEXTURE_SIZE)??TEXTURE_SIZE;if(size>=TEXTURE_SIZE)
return;let fault=`A crowd needs textures of ${TEXTURE_SIZE} pixels, and this GPU allows ${size}.`;throw failure("INVALID_REQUEST",`${fault} Use figures.`)}import{AnimatedSprite,Cache,Matrix as Matrix2,Ticker as Ticker3}from"pixi.js";var FRAMES_PER_SECOND=60;function shatterSprite(sprite,art,options={}){let{texture,anchor}=sprite,found=spritePose(art.pack,factsOf(sprite),options),scale=options.sheetScale??(found.scale?found.scale/
texture.source.resolution:1),origin=found.origin??texture.defaultAnchor??anchor,[x,y]=[(origin.x-anchor.x)*texture.orig.width,(origin.y-anchor.y)*texture.orig.height],toDebris=matrixInto(sprite,options.
parent).append(new Matrix2(scale,0,0,scale,x,y)),start=debrisStartOf(found.player,combined(toDebris,Y_DOWN),options),{ticker=Ticker3.shared,parent}=options,debris=replace(sprite,new Debris(art,start,ticker),
parent);return options.bone||(sprite.visible=!1),debris}function factsOf(sprite){let{label,orig,source}=sprite.texture,[width,height]=[orig.width*source.resolution,orig.height*source.resolution],facts={
name:label||void 0,neighbours:cachedNeighbours(label),width,height};if(!(sprite instanceof AnimatedSprite))return facts;let{currentFrame:index,totalFrames:count,animationSpeed,textures}=sprite,[ms]=sprite.
_durations??[],fps=Math.abs(animationSpeed)*(ms?1e3/ms:FRAMES_PER_SECOND);return facts.neighbours.push(...textures.flatMap(each=>each.label||[])),{...facts,playing:{index,count,fps}}}function cachedNeighbours(name2=""){
let[,before,digits,after]=/^(.*?)(\d+)(\D*)$/s.exec(name2)??[];if(!digits)return[];let nameOf=number=>[String(number).padStart(digits.length,"0"),String(number)].map(text=>before+text+after).find(each=>Cache.
has(each)),names=[];for(let step of[-1,1])for(let number=Number(digits);number>=0&&nameOf(number);number+=step)names.push(nameOf(number));return names}export{BodyNode,Crowd,CrowdMember,Debris,Figure,loadArt,loadCharacter,loadFigure,shatterSprite,unloadArt};
