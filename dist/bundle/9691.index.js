"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var en=Object.defineProperty;var ma=Object.getOwnPropertyDescriptor;var ha=Object.getOwnPropertyNames;var _a=Object.prototype.hasOwnProperty;var ya=(q,F)=>{for(var B in F)en(q,B,{get:F[B],enumerable:!0})},ga=(q,F,B,m)=>{if(F&&typeof F=="object"||typeof F=="function")for(let a of ha(F))!_a.call(q,a)&&a!==B&&en(q,a,{get:()=>F[a],enumerable:!(m=
ma(F,a))||m.enumerable});return q};var va=q=>ga(en({},"__esModule",{value:!0}),q);var $a={};ya($a,{id:()=>ba,ids:()=>za,modules:()=>wa});module.exports=va($a);const ba=9691,za=[9691],wa={9691:((q,F,B)=>{B.d(F,{YOg:()=>dt,zMY:()=>xo,gMt:()=>Eu,k5n:()=>Kt,euz:()=>Fu,aig:()=>So,Ikc:()=>xu,
vkY:()=>fa,g1P:()=>No,rej:()=>Ou,YjP:()=>ft,PVZ:()=>Eo,KCZ:()=>Vt});var m=B(88532),a=B(54723);class Ke extends Error{constructor(){super("Cannot parse a reference cycle that closes through a transform"),
this.name="ZodCyclicError"}}const ue="~memo",we=[];function Pe(e){return e!==null&&typeof e=="object"}function $e(e){return e.map(t=>t.path?{...t,path:t.path.slice()}:{...t})}const xe=new WeakMap,ee=0,
ae=1,X=2;function te(e,t,n){const r=xe.get(e);if(r!==void 0)return r?X:ee;if(t.has(e))return X;t.add(e);let o=ee;const i=p=>{if(o!==X&&p?._zod){const y=te(p,t,n);y>o&&(o=y)}},s=(p,y)=>{let b=ee;for(const g of Reflect.
ownKeys(p)){const v=Object.getOwnPropertyDescriptor(p,g);if(y&&!v.enumerable)continue;const z=v.get?ae:v.value?._zod?te(v.value,t,n):ee;z>b&&(b=z)}return b},u=p=>{p>o&&(o=p)},f=e._zod.def,d=f.type;switch(d){case"\
object":{const p=a.MO(f);u(p?s(p,!0):ae),i(f.catchall);break}case"array":i(f.element);break;case"tuple":for(const p of f.items)i(p);i(f.rest);break;case"record":case"map":i(f.keyType),i(f.valueType);break;case"\
set":i(f.valueType);break;case"union":for(const p of f.options)i(p);break;case"intersection":i(f.left),i(f.right);break;case"optional":case"nullable":case"default":case"prefault":case"catch":case"read\
only":case"nonoptional":case"promise":case"success":i(f.innerType);break;case"pipe":i(f.in),i(f.out);break;case"function":i(f.input),i(f.output);break;case"lazy":{const p=f._cachedInner??(n?e._zod.innerType:
void 0);u(p?te(p,t,!1):ae);break}case"template_literal":case"string":case"number":case"int":case"boolean":case"bigint":case"symbol":case"undefined":case"null":case"void":case"never":case"any":case"unk\
nown":case"date":case"nan":case"enum":case"literal":case"file":case"transform":case"custom":break;default:for(const p in f){const y=Object.getOwnPropertyDescriptor(f,p);if(!y||y.get)continue;const b=y.
value;if(!(!b||typeof b!="object")){if(b._zod)i(b);else if(Array.isArray(b))for(const g of b)i(g)}}}return t.delete(e),j(e,o)}function j(e,t){return t!==ae&&xe.set(e,t===X),t}function Q(e){return te(e,
new Set,!0)!==ee}function le(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}let W;const ge=[],Oe={alloc(e,t,n){const r=W;if(!r)return n;W=void 0;const o={value:n,issues:null};
return r.set(t.value,o),ge.push(o),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{const n=e._zod.parse,r=(o,i)=>{if(i.direction!=="backward"&&de(i,o.value))throw new Ke;
return n(o,i)};e._zod.parse=r,e._zod.run===n&&(e._zod.run=r)})},attach(e){var t;let n,r=!1,o,i;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{const s=e._zod.parse,u=(f,d)=>{if(n===void 0){
const S=te(e,new Set,!1);if(S===ee)return e._zod.parse=s,e._zod.run===u&&(e._zod.run=s),s(f,d);S===X||r?n=!0:r=!0}const p=f.value;if(!Pe(p))return s(f,d);let y=d[ue];y||(y={buckets:new WeakMap,backEdges:void 0},
d[ue]=y);let b;o===d?b=i:(b=le(y,e),o=d,i=b);const g=b.get(p);if(g)return f.value=g.value,g.issues?g.issues.length&&f.issues.push(...$e(g.issues)):(f.memo=!0,y.backEdges??(y.backEdges=new WeakSet),y.backEdges.
add(g.value)),f;W=b;const v=ge.length,z=s(f,d);W=void 0;const $=ge.length>v?ge.pop():void 0;return z instanceof Promise?z.then(S=>($&&($.issues=S.issues.length?$e(S.issues):we),S)):($&&($.issues=z.issues.
length?$e(z.issues):we),z)};e._zod.parse=u,e._zod.run===s&&(e._zod.run=u)})}};function fe(){return Oe}function de(e,t){const n=e[ue]?.backEdges;return n!==void 0&&Pe(t)&&n.has(t)}const J=/^[cC][0-9a-z]{6,}$/,
ke=/^[0-9a-z]+$/,ve=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,M=/^[0-9a-vA-V]{20}$/,T=/^[A-Za-z0-9]{27}$/,E=/^[a-zA-Z0-9_-]{21}$/;function ie(e){return new RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}const V=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,
Ae=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
pe=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,me=e=>e?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,
tn=null,nn=null,We=null,ht=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,Te=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,
rn=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,Lo=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,Bo=null,
on=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,sn="^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator\
}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function _t(){return new RegExp(sn,"u")}const ne=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
yt=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
Jo=e=>{const t=util.escapeRegex(e??":");return new RegExp(`^(?:[0-9A-F]{2}${t}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${t}){5}[0-9a-f]{2}$`)},Ge=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
gt=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
vt=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,bt=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,cn=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
Ee=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,zt=/^https?$/,wt=/^\+[1-9]\d{6,14}$/,$t=/^\d(?:[ -]?\d){11,18}$/,un=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
an=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,He="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11\
)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function kt(e){return new RegExp(`^${e}$`)}const Zt=kt(He);function Ne(e){const t="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof e.precision=="num\
ber"?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function St(e){return new RegExp(
`^${Ne(e)}$`)}function be(e){const t=["Z"];e.offset&&t.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const n=`${Ne({precision:e.precision,seconds:!0})}(?:${t.join("|")})`,r=e.local?`${n}|${Ne({precision:e.
precision})}`:n;return new RegExp(`^${He}T(?:${r})$`)}const It=/^[\s\S]{0,}$/,ln=e=>{const t=e?`[\\s\\S]{${e?.minimum??0},${e?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${t}$`)},Pt=/^-?\d+n?$/,fn=/^-?\d+$/,
Ce=/^-?\d+(?:\.\d+)?$/,xt=/^(?:true|false)$/i,dn=/^null$/i,pn=/^undefined$/i,Ot=/^[^A-Z]*$/,mn=/^[^a-z]*$/,hn=/^[0-9a-fA-F]*$/;function _n(e,t){return new RegExp(`^[A-Za-z0-9+/]{${e}}${t}$`)}function Vo(e){
return new RegExp(`^[A-Za-z0-9_-]{${e}}$`)}const Ko=/^[0-9a-fA-F]{32}$/,Wo=null,Go=null,Ho=/^[0-9a-fA-F]{40}$/,yn=null,ze=null,gn=/^[0-9a-fA-F]{64}$/,vn=null,bn=null,zn=/^[0-9a-fA-F]{96}$/,Xe=null,se=null,
wn=/^[0-9a-fA-F]{128}$/,$n=null,kn=null,N=m.xI("$ZodCheck",(e,t)=>{var n;e._zod??(e._zod={}),e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),Zn=e=>{const t=e.value;return!util.nullish(t)&&t.size!==
void 0},c=e=>{const t=e.value;return!a.cl(t)&&t.length!==void 0},l={number:"number",bigint:"bigint",object:"date"},h=m.xI("$ZodCheckLessThan",(e,t)=>{N.init(e,t);const n=l[typeof t.value];e._zod.check=
r=>{(t.inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:l[typeof r.value]??n,code:"too_big",maximum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,
inst:e,continue:!t.abort})}}),_=m.xI("$ZodCheckGreaterThan",(e,t)=>{N.init(e,t);const n=l[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:l[typeof r.
value]??n,code:"too_small",minimum:typeof t.value=="object"?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),w=m.xI("$ZodCheckMultipleOf",(e,t)=>{N.init(e,t),
e._zod.check=n=>{if(typeof n.value!=typeof t.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof n.value=="bigint"?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):a.LG(
n.value,t.value)===0)||n.issues.push({origin:typeof n.value,code:"not_multiple_of",divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),k=m.xI("$ZodCheckNumberFormat",(e,t)=>{N.init(e,t),t.format=
t.format||"float64";const n=t.format?.includes("int"),r=n?"int":"number",[o,i]=a.zH[t.format];e._zod.check=s=>{const u=s.value;if(n){if(!Number.isInteger(u)){s.issues.push({expected:r,format:t.format,
code:"invalid_type",continue:!1,input:u,inst:e});return}if(!Number.isSafeInteger(u)){u>0?s.issues.push({input:u,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe in\
teger range.",inst:e,origin:r,inclusive:!0,continue:!t.abort}):s.issues.push({input:u,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:r,
inclusive:!0,continue:!t.abort});return}}u<o&&s.issues.push({origin:"number",input:u,code:"too_small",minimum:o,inclusive:!0,inst:e,continue:!t.abort}),u>i&&s.issues.push({origin:"number",input:u,code:"\
too_big",maximum:i,inclusive:!0,inst:e,continue:!t.abort})}}),K=null,U=null,Y=null,At=null,Tt=m.xI("$ZodCheckMaxLength",(e,t)=>{var n;N.init(e,t),(n=e._zod.def).when??(n.when=c),e._zod.check=r=>{const o=r.
value,i=o.length;if((typeof o=="string"&&i>t.maximum?a.O7(o):i)<=t.maximum)return;const u=a.Rc(o);r.issues.push({origin:u,code:"too_big",maximum:t.maximum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),
Xo=m.xI("$ZodCheckMinLength",(e,t)=>{var n;N.init(e,t),(n=e._zod.def).when??(n.when=c),e._zod.check=r=>{const o=r.value,i=o.length;if((typeof o=="string"&&i>=t.minimum&&i<t.minimum*2?a.O7(o):i)>=t.minimum)
return;const u=a.Rc(o);r.issues.push({origin:u,code:"too_small",minimum:t.minimum,inclusive:!0,input:o,inst:e,continue:!t.abort})}}),Qo=m.xI("$ZodCheckLengthEquals",(e,t)=>{var n;N.init(e,t),(n=e._zod.
def).when??(n.when=c),e._zod.check=r=>{const o=r.value,i=o.length,s=typeof o=="string"&&i>=t.length&&i<=t.length*2?a.O7(o):i;if(s===t.length)return;const u=a.Rc(o),f=s>t.length;r.issues.push({origin:u,
...f?{code:"too_big",maximum:t.length}:{code:"too_small",minimum:t.length},inclusive:!0,exact:!0,input:r.value,inst:e,continue:!t.abort})}}),Qe=m.xI("$ZodCheckStringFormat",(e,t)=>{var n,r;N.init(e,t),
t.pattern?(n=e._zod).check??(n.check=o=>{t.pattern.lastIndex=0,!t.pattern.test(o.value)&&o.issues.push({origin:"string",code:"invalid_format",format:t.format,input:o.value,...t.pattern?{pattern:t.pattern.
toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),Yo=m.xI("$ZodCheckRegex",(e,t)=>{Qe.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,!t.pattern.test(n.value)&&n.issues.
push({origin:"string",code:"invalid_format",format:"regex",input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),qo=m.xI("$ZodCheckLowerCase",(e,t)=>{t.pattern??(t.pattern=Ot),Qe.init(
e,t)}),ei=m.xI("$ZodCheckUpperCase",(e,t)=>{t.pattern??(t.pattern=mn),Qe.init(e,t)}),ti=m.xI("$ZodCheckIncludes",(e,t)=>{N.init(e,t);const n=a.sD(t.includes),r=new RegExp(typeof t.position=="number"?`\
^.{${t.position},}${n}`:n);t.pattern=r,e._zod.check=o=>{o.value.includes(t.includes,t.position)||o.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:t.includes,input:o.value,
inst:e,continue:!t.abort})}}),ni=m.xI("$ZodCheckStartsWith",(e,t)=>{N.init(e,t);const n=new RegExp(`^${a.sD(t.prefix)}.*`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.startsWith(t.prefix)||r.issues.
push({origin:"string",code:"invalid_format",format:"starts_with",prefix:t.prefix,input:r.value,inst:e,continue:!t.abort})}}),ri=m.xI("$ZodCheckEndsWith",(e,t)=>{N.init(e,t);const n=new RegExp(`.*${a.sD(
t.suffix)}$`);t.pattern??(t.pattern=n),e._zod.check=r=>{r.value.endsWith(t.suffix)||r.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:t.suffix,input:r.value,inst:e,continue:!t.
abort})}});function Sn(e,t,n){e.issues.length&&t.issues.push(...a.lQ(n,e.issues))}const ka=null,oi=m.xI("$ZodCheckProperties",(e,t)=>{N.init(e,t),a.jD(e,Symbol.iterator,function*(){yield e});let n;e._zod.
check=r=>{if(r.value==null){r.issues.push({expected:"object",code:"invalid_type",input:r.value,inst:e});return}n??(n=Reflect.ownKeys(t.shape).map(s=>[s,t.shape[s]]));const o=r.value;let i;for(const[s,
u]of n){const f=u._zod.run({value:o[s],issues:[]},{});f instanceof Promise?(i??(i=[]),i.push(f.then(d=>Sn(d,r,s)))):Sn(f,r,s)}if(i)return Promise.all(i).then(()=>{})}}),Za=null,ii=m.xI("$ZodCheckOverw\
rite",(e,t)=>{N.init(e,t),e._zod.check=n=>{n.value=t.tx(n.value)}});class si{constructor(t=[],n={}){this.content=[],this.indent=0,this.args=t,this.closed=n}indented(t){this.indent+=1;try{t(this)}finally{
this.indent-=1}}write(t){if(typeof t=="function"){t(this,{execution:"sync"}),t(this,{execution:"async"});return}const r=t.split(`
`).filter(s=>s),o=Math.min(...r.map(s=>s.length-s.trimStart().length)),i=r.map(s=>s.slice(o)).map(s=>" ".repeat(this.indent*2)+s);for(const s of i)this.content.push(s)}compile(){const t=Function,n=this?.
content??[""];return new t(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${n.join(`
`)}
};`)(...Object.values(this.closed))}}const ci={major:4,minor:6,patch:7},Z=m.xI("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=ci;const r=e._zod.def.checks,o=e.
_zod.traits.has("$ZodCheck")?[e,...r??[]]:r?.length?[...r]:[];for(const i of o)for(const s of i._zod.onattach)s(e);if(o.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.
run=e._zod.parse});else{const i=(u,f,d)=>{if(u.memo)return u;let p=a.QH(u),y;for(const b of f){if(b._zod.def.when){if(a.rL(u)||!b._zod.def.when(u))continue}else if(p)continue;const g=u.issues.length,v=b.
_zod.check(u);if(v instanceof Promise&&d?.async===!1)throw new m.GT;if(y||v instanceof Promise)y=(y??Promise.resolve()).then(async()=>{await v,u.issues.length!==g&&(a.d3(u.issues,g,e),p||(p=a.QH(u,g)))});else{
if(u.issues.length===g)continue;a.d3(u.issues,g,e),p||(p=a.QH(u,g))}}return y?y.then(()=>u):u},s=(u,f,d)=>{if(a.QH(u))return u.aborted=!0,u;const p=i(f,o,d);if(p instanceof Promise){if(d.async===!1)throw new m.
GT;return p.then(y=>e._zod.parse(y,d))}return e._zod.parse(p,d)};e._zod.run=(u,f)=>{if(f.skipChecks)return e._zod.parse(u,f);if(f.direction==="backward"){const p=e._zod.parse({value:u.value,issues:[]},
{...f,skipChecks:!0});return p instanceof Promise?p.then(y=>s(y,u,f)):s(p,u,f)}const d=e._zod.parse(u,f);if(d instanceof Promise){if(f.async===!1)throw new m.GT;return d.then(p=>i(p,o,f))}return i(d,o,
f)}}},{get"~standard"(){return a.jD(this,"~standard",Pn(this))},set"~standard"(e){a.qh(this,"~standard",e)}}),In=(e,t)=>e.issues.length?{issues:e.issues.map(n=>a.iR(n,t,m.$W()))}:{value:e.value};async function ui(e,t){
const n={async:!0};return In(await e._zod.run({value:t,issues:[]},n),n)}function Pn(e){return{validate:t=>{const n={async:!1};try{const r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return In(
r,n)}catch{}return ui(e,t)},vendor:"zod",version:1}}const Et=m.xI("$ZodString",(e,t)=>{Z.init(e,t),e._zod.pattern=t.pattern??It,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.
value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),x=m.xI("$ZodStringFormat",(e,t)=>{Qe.init(e,t),Et.init(e,t)}),ai=m.xI("$ZodGUID",(e,t)=>{t.pattern??(t.
pattern=pe),x.init(e,t)}),li=m.xI("$ZodUUID",(e,t)=>{if(t.version){const r={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(r===void 0)throw new Error(`Invalid UUID version: "${t.version}"`);t.
pattern??(t.pattern=me(r))}else t.pattern??(t.pattern=me());x.init(e,t)}),fi=m.xI("$ZodEmail",(e,t)=>{t.pattern??(t.pattern=ht),x.init(e,t)}),xn=1,Ye=2;function On(e){try{return typeof URL<"u"&&typeof URL.
canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function di(e,t){return!("normalize"in t)&&!("hostname"in t)&&!("protocol"in t)?On(e)||Ye:pi(e,t)}function pi(e,t){if(!t.normalize&&
t.protocol?.source===zt.source&&!/^https?:\/\//i.test(e))return xn;try{if(typeof URL<"u"){const n=URL;if(typeof n.parse=="function")return n.parse(e)??Ye}return new URL(e)}catch{return Ye}}const mi=/[\t\n\r]/g;
function An(e){return e.replace(mi,"")}function hi(e,t){return t.lastIndex=0,t.test(e.hostname)}function _i(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}
const yi=m.xI("$ZodURL",(e,t)=>{x.init(e,t),e._zod.check=n=>{try{const r=n.value.trim(),o=di(r,t);if(o===xn){n.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:n.value,inst:e,
continue:!t.abort});return}if(o===Ye){n.issues.push({code:"invalid_format",format:"url",input:n.value,inst:e,continue:!t.abort});return}if(o===!0){n.value=An(r);return}t.hostname&&!hi(o,t.hostname)&&n.
issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!_i(o,t.protocol)&&n.issues.push({code:"invalid_f\
ormat",format:"url",note:"Invalid protocol",pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?o.href:An(r);return}catch{n.issues.push({code:"invalid_format",format:"\
url",input:n.value,inst:e,continue:!t.abort})}}}),gi=m.xI("$ZodEmoji",(e,t)=>{t.pattern??(t.pattern=_t()),x.init(e,t)}),vi=m.xI("$ZodNanoID",(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||
t.length<1))throw new Error(`Invalid nanoid length: ${t.length}`);t.pattern??(t.pattern=t.length===void 0?E:ie(t.length)),x.init(e,t)}),bi=m.xI("$ZodCUID",(e,t)=>{t.pattern??(t.pattern=J),x.init(e,t)}),
zi=m.xI("$ZodCUID2",(e,t)=>{t.pattern??(t.pattern=ke),x.init(e,t)}),wi=m.xI("$ZodULID",(e,t)=>{t.pattern??(t.pattern=ve),x.init(e,t)}),$i=m.xI("$ZodXID",(e,t)=>{t.pattern??(t.pattern=M),x.init(e,t)}),
ki=m.xI("$ZodKSUID",(e,t)=>{t.pattern??(t.pattern=T),x.init(e,t)}),Zi=m.xI("$ZodISODateTime",(e,t)=>{t.pattern??(t.pattern=be(t)),x.init(e,t)}),Si=m.xI("$ZodISODate",(e,t)=>{t.pattern??(t.pattern=Zt),
x.init(e,t)}),Ii=m.xI("$ZodISOTime",(e,t)=>{t.pattern??(t.pattern=St(t)),x.init(e,t)}),Pi=m.xI("$ZodISODuration",(e,t)=>{t.pattern??(t.pattern=V),x.init(e,t)}),xi=m.xI("$ZodIPv4",(e,t)=>{t.pattern??(t.
pattern=ne),x.init(e,t)}),Oi=/^[0-9a-fA-F:.]+$/;function Tn(e){return Oi.test(e)?On(`http://[${e}]`):!1}const Ai=m.xI("$ZodIPv6",(e,t)=>{t.pattern??(t.pattern=yt),x.init(e,t),e._zod.check=n=>{Tn(n.value)||
n.issues.push({code:"invalid_format",format:"ipv6",input:n.value,inst:e,continue:!t.abort})}}),Sa=null,Ti=m.xI("$ZodCIDRv4",(e,t)=>{t.pattern??(t.pattern=Ge),x.init(e,t)});function Ei(e){const t=e.split(
"/");if(t.length!==2)return!1;const[n,r]=t;if(!r)return!1;const o=Number(r);return`${o}`!==r||o<0||o>128?!1:Tn(n)}const Ni=m.xI("$ZodCIDRv6",(e,t)=>{t.pattern??(t.pattern=gt),x.init(e,t),e._zod.check=
n=>{Ei(n.value)||n.issues.push({code:"invalid_format",format:"cidrv6",input:n.value,inst:e,continue:!t.abort})}});function En(e){if(e==="")return!0;if(/\s/.test(e)||e.length%4!==0)return!1;try{return atob(
e),!0}catch{return!1}}const Nn=/^[0-9a-zA-Z+/]*={0,2}$/,Ci=m.xI("$ZodBase64",(e,t)=>{t.pattern??(t.pattern=Nn),x.init(e,t),e._zod.check=n=>{En(n.value)||n.issues.push({code:"invalid_format",format:"ba\
se64",input:n.value,inst:e,continue:!t.abort})}}),Nt=/^[A-Za-z0-9_-]*$/;function ji(e){if(!Nt.test(e))return!1;const t=e.replace(/[-_]/g,r=>r==="-"?"+":"/"),n=t.padEnd(Math.ceil(t.length/4)*4,"=");return En(
n)}const Ri=m.xI("$ZodBase64URL",(e,t)=>{t.pattern??(t.pattern=Nt),x.init(e,t),e._zod.check=n=>{ji(n.value)||n.issues.push({code:"invalid_format",format:"base64url",input:n.value,inst:e,continue:!t.abort})}}),
Di=m.xI("$ZodE164",(e,t)=>{t.pattern??(t.pattern=wt),x.init(e,t)}),Mi=/[- ]/g;function Fi(e){let t=e.length,n=1,r=0;for(;t;){const o=e.charCodeAt(--t)-48;n^=1,r+=n?[0,2,4,6,8,1,3,5,7,9][o]:o}return r%
10===0}function Ia(e){return regexes.creditCard.test(e)?Fi(e.replace(Mi,"")):!1}const Pa=null;function Ui(e){let t=0;const n=e.length;for(let r=4;r<n;r++){const o=e.charCodeAt(r);t=(o>=65?t*100+(o-55):
t*10+(o-48))%97}for(let r=0;r<4;r++){const o=e.charCodeAt(r);t=(o>=65?t*100+(o-55):t*10+(o-48))%97}return t===1}function xa(e){return regexes.iban.test(e)?Ui(e):!1}const Oa=null;function Li(e,t=null){
try{const n=e.split(".");if(n.length!==3)return!1;const[r]=n;if(!r)return!1;const o=JSON.parse(atob(r));return!("typ"in o&&o?.typ!=="JWT"||!o.alg||t&&(!("alg"in o)||o.alg!==t))}catch{return!1}}const Bi=m.
xI("$ZodJWT",(e,t)=>{x.init(e,t),e._zod.check=n=>{Li(n.value,t.alg)||n.issues.push({code:"invalid_format",format:"jwt",input:n.value,inst:e,continue:!t.abort})}}),Aa=null,Cn=m.xI("$ZodNumber",(e,t)=>{
Z.init(e,t),e._zod.pattern=Ce,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}const o=n.value;if(typeof o=="number"&&!Number.isNaN(o)&&Number.isFinite(o))return n;const i=typeof o==
"number"?Number.isNaN(o)?"NaN":Number.isFinite(o)?void 0:String(o):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:o,inst:e,...i?{received:i}:{}}),n}}),Ji=m.xI("$ZodNumberForm\
at",(e,t)=>{k.init(e,t),Cn.init(e,t)}),Vi=m.xI("$ZodBoolean",(e,t)=>{Z.init(e,t),e._zod.pattern=xt,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}const o=n.value;return typeof o=="boole\
an"||n.issues.push({expected:"boolean",code:"invalid_type",input:o,inst:e}),n}}),Ki=m.xI("$ZodBigInt",(e,t)=>{Z.init(e,t),e._zod.pattern=Pt,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=BigInt(n.value)}catch{}
return typeof n.value=="bigint"||n.issues.push({expected:"bigint",code:"invalid_type",input:n.value,inst:e}),n}}),Ta=null,Ea=null,Na=null,Ca=null,ja=null,Wi=m.xI("$ZodUnknown",(e,t)=>{Z.init(e,t),e._zod.
parse=n=>n}),Gi=m.xI("$ZodNever",(e,t)=>{Z.init(e,t),e._zod.parse=(n,r)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)}),Ra=null,Hi=m.xI("$ZodDate",(e,t)=>{Z.init(e,t),
e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=new Date(n.value)}catch{}const o=n.value,i=o instanceof Date;return i&&!Number.isNaN(o.getTime())||n.issues.push({expected:"date",code:"invalid_type",input:o,
...i?{received:"Invalid Date"}:{},inst:e}),n}});function Xi(e,t){const n=a.hi(e._zod.def.checks);if(!n.length)return;const r=Math.min(...n.map(i=>i[0])),o=e._zod.parse;e._zod.parse=(i,s)=>{const u=t(i.
value);if(u>r&&!s?.skipChecks&&s?.direction!=="backward"){for(const[f,d]of a.hi(e._zod.def.checks))if(u>f&&d._zod.def.when(i)){const p=i.issues.length;return d._zod.check(i),i.issues[p].continue=!1,a.
d3(i.issues,p,e),i}}return o(i,s)}}const Qi=e=>Array.isArray(e)?e.length:-1,Da=e=>e instanceof Map?e.size:-1,Ma=e=>e instanceof Set?e.size:-1;function jn(e,t,n){e.issues.length&&t.issues.push(...a.lQ(
n,e.issues)),t.value[n]=e.value}const Yi=m.xI("$ZodArray",(e,t)=>{Z.init(e,t);const n=m.cr.memoizer;n?.attach(e),e._zod.parse=(r,o)=>{const i=r.value;if(!Array.isArray(i))return r.issues.push({expected:"\
array",code:"invalid_type",input:i,inst:e}),r;r.value=n?n.alloc(e,r,Array(i.length),o):Array(i.length);const s=[],u=o?.abortEarly;for(let f=0;f<i.length;f++){const d=i[f],p=t.element._zod.run({value:d,
issues:[]},o);if(p instanceof Promise)s.push(p.then(y=>jn(y,r,f)));else if(jn(p,r,f),u&&p.issues.length!==0&&a.QH(p))break}return s.length?Promise.all(s).then(()=>r):r},Xi(e,Qi)});function qe(e,t,n,r,o,i){
const s=n in r,u=i==="optional";if(!(!s&&u&&o==="optional")){if(e.issues.length){if(o!==void 0&&u&&!s)return;t.issues.push(...a.lQ(n,e.issues))}if(!s&&o===void 0){e.issues.length||t.issues.push({code:"\
invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(s||o==="defaulted"&&!u)&&(t.value[n]=void 0):t.value[n]=e.value}}const qi=[];function Rn(e){const t=Object.keys(e.
shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:qi,o=r.length?[...t,...r]:t;for(const s of o)if(!e.shape?.[s]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(
s)}": expected a Zod schema`);const i=a.NM(e.shape);return{...e,allKeys:o,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(i)}}function Dn(e,t,n,r,o,i,s){const u=[],f=o.keySet,d=o.
catchall._zod,p=d.def.type,y=d.optin,b=d.optout;let g=0;for(const v in t){if(s&&n.issues.length!==g){if(a.QH(n,g))break;g=n.issues.length}if(f.has(v))continue;if(v==="__proto__"){p==="never"&&u.push(v);
continue}if(p==="never"){u.push(v);continue}const z=d.run({value:t[v],issues:[]},r);z instanceof Promise?e.push(z.then($=>qe($,n,v,t,y,b))):qe(z,n,v,t,y,b)}return u.length&&n.issues.push({code:"unreco\
gnized_keys",keys:u,input:t,inst:i,continue:!0}),e.length?Promise.all(e).then(()=>n):n}const es=m.xI("$ZodObject",(e,t)=>{Z.init(e,t);const n=Object.getOwnPropertyDescriptor(t,"shape"),r=n?.get?n.get.
raw:t.shape??{};if(r){const d=()=>{const p={...r};return Object.defineProperty(t,"shape",{value:p}),d.raw=p,p};d.raw=r,Object.defineProperty(t,"shape",{get:d})}const o=a.PO(()=>Rn(t));a.v5(e,"propValu\
es",d=>{const p=d.def.shape,y={};for(const b in p){const g=p[b]._zod;if(g.values){Object.prototype.hasOwnProperty.call(y,b)||a.Vy(y,b,new Set);for(const v of g.values)y[b].add(v);g.optin!==void 0&&y[b].
add(void 0)}}return y});const i=a.Gv,s=t.catchall;let u;const f=m.cr.memoizer;f?.attach(e),e._zod.parse=(d,p)=>{u??(u=o.value);const y=d.value;if(!i(y))return d.issues.push({expected:"object",code:"in\
valid_type",input:y,inst:e}),d;d.value=f?f.alloc(e,d,{},p):{};const b=[],g=u.shape,v=p?.abortEarly;let z=d.issues.length;for(const $ of u.allKeys){if(v&&d.issues.length!==z){if(a.QH(d,z))break;z=d.issues.
length}if($==="__proto__")continue;const S=g[$],re=S._zod.optin,Je=S._zod.optout,Ve=S._zod.run({value:y[$],issues:[]},p);Ve instanceof Promise?b.push(Ve.then(C=>qe(C,d,$,y,re,Je))):qe(Ve,d,$,y,re,Je)}
return s?Dn(b,y,d,p,o.value,e,v===!0):b.length?Promise.all(b).then(()=>d):d}}),ts=m.xI("$ZodObjectJIT",(e,t)=>{es.init(e,t);const n=e._zod.parse,r=a.PO(()=>Rn(t)),o=m.cr.memoizer,i=g=>{const v=r.value,
z=v.symbolKeys,$=new si(["payload","ctx"],{shape:g,inst:e,memo:o,syms:z}),S=C=>`shape[${C}]._zod.run({ value: input[${C}], issues: [] }, ctx)`,re=(C,P)=>`
          let ${C}_ab = false;
          for (let i = 0; i < ${C}.issues.length; i++) {
            const iss = ${C}.issues[i];
            iss.path = iss.path ? [${P}, ...iss.path] : [${P}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${C}_ab = true;
          }
          if (${C}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;$.write("const input = payload.value;");const Je=Object.create(null);let Ve=0;for(const C of v.allKeys)Je[C]=`key_${Ve++}`;$.write(o?"const newResult = memo.alloc(inst, payload, {}, ctx);":
"const newResult = {};");for(const C of v.allKeys){if(C==="__proto__")continue;const P=Je[C],oe=typeof C=="symbol"?`syms[${z.indexOf(C)}]`:a.UQ(C),Yt=`${oe} in input`,Fo=g[C],qt=Fo?._zod?.optin,Uo=qt!==
void 0,da=Fo?._zod?.optout==="optional";if($.write(`const ${P} = ${S(oe)};`),Uo&&da){const pa=qt==="optional"?`${P}_present`:`${P}.value !== undefined || ${P}_present`;$.write(`
        const ${P}_present = ${Yt};
        if (!${P}.issues.length || ${P}_present) {
          if (${P}.issues.length) {${re(P,oe)}
          }

          if (${pa}) {
            newResult[${oe}] = ${P}.value;
          }
        }

      `)}else Uo?($.write(`
        if (${P}.issues.length) {${re(P,oe)}
        }
      `),qt==="defaulted"?$.write(`newResult[${oe}] = ${P}.value;`):$.write(`
        if (${P}.value !== undefined || ${Yt}) {
          newResult[${oe}] = ${P}.value;
        }
      `)):$.write(`
        const ${P}_present = ${Yt};
        if (${P}.issues.length) {${re(P,oe)}
        }
        if (!${P}_present && !${P}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${oe}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${P}_present) {
          newResult[${oe}] = ${P}.value;
        }

      `)}return $.write("payload.value = newResult;"),$.write("return payload;"),$.compile()};let s;const u=a.Gv,f=!m.cr.jitless,d=a.hI,p=f&&d.value,y=t.catchall;let b;e._zod.parse=(g,v)=>{b??(b=r.value);
const z=g.value;return u(z)?f&&p&&v?.async===!1&&v.jitless!==!0?(s||(s=i(t.shape)),g=s(g,v),y?Dn([],z,g,v,b,e,v?.abortEarly===!0):g):n(g,v):(g.issues.push({expected:"object",code:"invalid_type",input:z,
inst:e}),g)}});function Mn(e,t,n,r){for(const i of e)if(i.issues.length===0)return t.value=i.value,t;const o=e.filter(i=>!a.QH(i));return o.length===1?(t.value=o[0].value,o[0]):(t.issues.push({code:"i\
nvalid_union",input:t.value,inst:n,errors:e.map(i=>i.issues.map(s=>a.iR(s,r,m.$W())))}),t)}const Fn=m.xI("$ZodUnion",(e,t)=>{Z.init(e,t),a.v5(e,"optin",r=>r.def.options.some(o=>o._zod.optin==="default\
ed")?"defaulted":r.def.options.some(o=>o._zod.optin!==void 0)?"optional":void 0),a.v5(e,"optout",r=>r.def.options.some(o=>o._zod.optout==="optional")?"optional":void 0),a.v5(e,"values",r=>{if(r.def.options.
every(o=>o._zod.values))return new Set(r.def.options.flatMap(o=>Array.from(o._zod.values)))}),a.v5(e,"pattern",r=>{if(r.def.options.every(o=>o._zod.pattern)){const o=r.def.options.map(i=>i._zod.pattern);
return new RegExp(`^(${o.map(i=>a.p6(i.source)).join("|")})$`)}});const n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,o)=>{if(n)return n(r,o);let i=!1;const s=[];for(const u of t.options){
const f=u._zod.run({value:r.value,issues:[]},o);if(f instanceof Promise)s.push(f),i=!0;else{if(f.issues.length===0)return f;s.push(f)}}return i?Promise.all(s).then(u=>Mn(u,r,e,o)):Mn(s,r,e,o)}});function Fa(e,t,n,r){
const o=[];for(let i=0;i<e.length;i++)e[i].issues.length===0&&o.push(i);return o.length===1?(t.value=e[o[0]].value,t):(o.length===0?t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.map(
i=>i.issues.map(s=>util.finalizeIssue(s,r,core.config())))}):t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:[],inclusive:!1,matches:o}),t)}const Ua=null;function La(e,t){const n=e._zod;
let r=n.bag.optionsMap;r||(r=Un(n.def),n.bag.optionsMap=r);const o=r.get(t);if(o===null)throw new Error(`Ambiguous discriminator value "${String(t)}"`);return o}function Un(e){const t=new Map;for(const n of e.
options){const r=n._zod.propValues?.[e.discriminator];if(!r||r.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(n)}"`);for(const o of r)if(t.has(o)){if(o!==void 0)
throw new Error(`Duplicate discriminator value "${String(o)}"`);t.set(o,null)}else t.set(o,n)}return t}const ns=m.xI("$ZodDiscriminatedUnion",(e,t)=>{t.inclusive=!1,Fn.init(e,t);const n=e._zod.parse;a.
v5(e,"propValues",o=>{const i={};let s=0;for(const u of o.def.options){const f=u._zod.propValues;if(!f||Object.keys(f).length===0)throw new Error(`Invalid discriminated union option at index "${o.def.
options.indexOf(u)}"`);f[o.def.discriminator]?.has(void 0)&&s++;for(const[d,p]of Object.entries(f)){Object.prototype.hasOwnProperty.call(i,d)||a.Vy(i,d,new Set);for(const y of p)i[d].add(y)}}return!o.
def.unionFallback&&s>1&&i[o.def.discriminator]?.delete(void 0),i}),t.options.forEach((o,i)=>{const s=a.MO(o._zod.def);if(s&&!Object.prototype.hasOwnProperty.call(s,t.discriminator))throw new Error(`In\
valid discriminated union option at index "${i}"`)});const r=a.PO(()=>Un(t));e._zod.parse=(o,i)=>{const s=o.value;if(!a.Gv(s))return o.issues.push({code:"invalid_type",expected:"object",input:s,inst:e}),
o;const u=s?.[t.discriminator],f=r.value.get(u);return f&&(u!==void 0||i.direction!=="backward")?f._zod.run(o,i):t.unionFallback||i.direction==="backward"?n(o,i):(o.issues.push({code:"invalid_union",errors:[],
note:"No matching discriminator",discriminator:t.discriminator,options:Array.from(r.value.keys()).filter(d=>r.value.get(d)!==null),input:s,path:[t.discriminator],inst:e}),o)}}),rs=m.xI("$ZodIntersecti\
on",(e,t)=>{Z.init(e,t),e._zod.parse=(n,r)=>{const o=n.value,i=t.left._zod.run({value:o,issues:[]},r),s=t.right._zod.run({value:o,issues:[]},r);return i instanceof Promise||s instanceof Promise?Promise.
all([i,s]).then(([f,d])=>Ln(n,f,d)):Ln(n,i,s)}});function Ct(e,t){if(e===t)return{valid:!0,data:e};if(e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(a.Qd(e)&&a.Qd(t)){const n=Object.
keys(t),r=Object.keys(e).filter(i=>n.indexOf(i)!==-1),o={...e,...t};Object.prototype.hasOwnProperty.call(o,"__proto__")&&delete o.__proto__;for(const i of r){if(i==="__proto__")continue;const s=Ct(e[i],
t[i]);if(!s.valid)return{valid:!1,mergeErrorPath:[i,...s.mergeErrorPath]};o[i]=s.data}return{valid:!0,data:o}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};
const n=[];for(let r=0;r<e.length;r++){const o=e[r],i=t[r],s=Ct(o,i);if(!s.valid)return{valid:!1,mergeErrorPath:[r,...s.mergeErrorPath]};n.push(s.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}
function Ln(e,t,n){const r=new Map;let o;const i=new Map,s=(d,p)=>{let y;if(d.code==="unrecognized_keys"&&!d.path?.length)o??(o=d),y=d.keys;else if(d.code==="invalid_key"&&d.origin==="record"&&d.path?.
length===1){const b=String(d.path[0]);i.has(b)||i.set(b,d),y=[b]}else return!1;for(const b of y)r.has(b)||r.set(b,{}),r.get(b)[p]=!0;return!0};for(const d of t.issues)s(d,"l")||e.issues.push(d);for(const d of n.
issues)s(d,"r")||e.issues.push(d);const u=[...r].filter(([,d])=>d.l&&d.r).map(([d])=>d);if(u.length){const d=o?u.filter(p=>o.keys.includes(p)):[];d.length&&e.issues.push({...o,keys:d});for(const p of u)
!d.includes(p)&&i.has(p)&&e.issues.push(i.get(p))}const f=Ct(t.value,n.value);if(!f.valid){if(a.QH(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(f.mergeErrorPath)}`)}
return e.value=f.data,e}const os=m.xI("$ZodTuple",(e,t)=>{Z.init(e,t);const n=t.items,r=m.cr.memoizer;r?.attach(e),e._zod.parse=(o,i)=>{const s=o.value;if(!Array.isArray(s))return o.issues.push({input:s,
inst:e,expected:"tuple",code:"invalid_type"}),o;o.value=r?r.alloc(e,o,[],i):[];const u=[],f=Bn(n,"optin"),d=Bn(n,"optout");if(!t.rest){if(s.length<f)return o.issues.push({code:"too_small",minimum:f,inclusive:!0,
input:s,inst:e,origin:"array"}),o;s.length>n.length&&o.issues.push({code:"too_big",maximum:n.length,inclusive:!0,input:s,inst:e,origin:"array"})}const p=new Array(n.length),y=t.rest?i?.abortEarly:void 0;
let b=!1;for(let g=0;g<n.length;g++){const v=n[g]._zod.run({value:s[g],issues:[]},i);v instanceof Promise?u.push(v.then(z=>{p[g]=z})):(p[g]=v,y&&!b&&v.issues.length&&(b=a.QH(v)))}if(t.rest&&!b){let g=n.
length-1;const v=s.slice(n.length);let z=o.issues.length;for(const $ of v){if(y&&o.issues.length!==z){if(a.QH(o,z))break;z=o.issues.length}g++;const S=t.rest._zod.run({value:$,issues:[]},i);S instanceof
Promise?u.push(S.then(re=>Jn(re,o,g))):Jn(S,o,g)}}return u.length?Promise.all(u).then(()=>Vn(p,o,n,s,d)):Vn(p,o,n,s,d)}});function Bn(e,t){for(let n=e.length-1;n>=0;n--)if(!(t==="optin"?e[n]._zod.optin!==
void 0:e[n]._zod.optout==="optional"))return n+1;return 0}function Jn(e,t,n){e.issues.length&&t.issues.push(...a.lQ(n,e.issues)),t.value[n]=e.value}function Vn(e,t,n,r,o){for(let i=0;i<n.length;i++){const s=e[i],
u=i<r.length;if(!u&&i>=o&&n[i]._zod.optin==="optional"){t.value.length=i;break}if(s.issues.length){if(!u&&i>=o){t.value.length=i;break}t.issues.push(...a.lQ(i,s.issues))}t.value[i]=s.value}for(let i=t.
value.length-1;i>=r.length&&(n[i]._zod.optout==="optional"&&t.value[i]===void 0);i--)t.value.length=i;return t}const is=m.xI("$ZodRecord",(e,t)=>{Z.init(e,t);const n=m.cr.memoizer;n?.attach(e),e._zod.
parse=(r,o)=>{const i=r.value;if(!a.Qd(i))return r.issues.push({expected:"record",code:"invalid_type",input:i,inst:e}),r;const s=[],u=t.keyType._zod.values;if(u&&!t.partial){r.value=n?n.alloc(e,r,{},o):
{};const f=new Set;for(const p of u)if(typeof p=="string"||typeof p=="number"||typeof p=="symbol"){if(f.add(typeof p=="number"?p.toString():p),p==="__proto__")continue;const y=t.keyType._zod.run({value:p,
issues:[]},o);if(y instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(y.issues.length){r.issues.push({code:"invalid_key",origin:"record",issues:y.issues.map(
v=>a.iR(v,o,m.$W())),input:p,path:[p],inst:e});continue}const b=y.value;if(b==="__proto__")continue;const g=t.valueType._zod.run({value:i[p],issues:[]},o);g instanceof Promise?s.push(g.then(v=>{v.issues.
length&&r.issues.push(...a.lQ(p,v.issues)),r.value[b]=v.value})):(g.issues.length&&r.issues.push(...a.lQ(p,g.issues)),r.value[b]=g.value)}let d;for(const p in i)if(!f.has(p))if(t.mode==="loose"){if(p===
"__proto__")continue;r.value[p]=i[p]}else d=d??[],d.push(p);d&&d.length>0&&r.issues.push({code:"unrecognized_keys",input:i,inst:e,keys:d,continue:!0})}else{r.value=n?n.alloc(e,r,{},o):{};let f;for(const d of Reflect.
ownKeys(i)){if(d==="__proto__"||!Object.prototype.propertyIsEnumerable.call(i,d))continue;let p=t.keyType._zod.run({value:d,issues:[]},o);if(p instanceof Promise)throw new Error("Async schemas not sup\
ported in object keys currently");if(typeof d=="string"&&Ce.test(d)&&p.issues.length){const v=t.keyType._zod.run({value:Number(d),issues:[]},o);if(v instanceof Promise)throw new Error("Async schemas n\
ot supported in object keys currently");v.issues.length===0&&(p=v)}if(p.issues.length){t.mode==="loose"?r.value[d]=i[d]:u?(f=f??[],f.push(d)):r.issues.push({code:"invalid_key",origin:"record",issues:p.
issues.map(v=>a.iR(v,o,m.$W())),input:d,path:[d],inst:e});continue}const b=p.value;if(b==="__proto__")continue;const g=t.valueType._zod.run({value:i[d],issues:[]},o);g instanceof Promise?s.push(g.then(
v=>{v.issues.length&&r.issues.push(...a.lQ(d,v.issues)),r.value[b]=v.value})):(g.issues.length&&r.issues.push(...a.lQ(d,g.issues)),r.value[b]=g.value)}f&&f.length>0&&r.issues.push({code:"unrecognized_\
keys",input:i,inst:e,keys:f,continue:!0})}return s.length?Promise.all(s).then(()=>r):r}}),Ba=null;function Ja(e,t,n,r,o,i,s){e.issues.length&&(util.propertyKeyTypes.has(typeof r)?n.issues.push(...util.
prefixIssues(r,e.issues)):n.issues.push({code:"invalid_key",origin:"map",input:o,inst:i,issues:e.issues.map(u=>util.finalizeIssue(u,s,core.config()))})),t.issues.length&&(util.propertyKeyTypes.has(typeof r)?
n.issues.push(...util.prefixIssues(r,t.issues)):n.issues.push({origin:"map",code:"invalid_element",input:o,inst:i,key:r,issues:t.issues.map(u=>util.finalizeIssue(u,s,core.config()))})),n.value.set(e.value,
t.value)}const Va=null;function Ka(e,t){e.issues.length&&t.issues.push(...e.issues),t.value.add(e.value)}const ss=m.xI("$ZodEnum",(e,t)=>{Z.init(e,t);const n=a.w5(t.entries),r=new Set(n);e._zod.values=
r,a.v5(e,"pattern",o=>{const i=a.w5(o.def.entries).filter(s=>a.qQ.has(typeof s));return new RegExp(i.length?`^(${i.map(s=>a.sD(s.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(o,i)=>{const s=o.
value;return r.has(s)||o.issues.push({code:"invalid_value",values:n,input:s,inst:e}),o}}),cs=m.xI("$ZodLiteral",(e,t)=>{Z.init(e,t);const n=new Set(t.values);e._zod.values=n,a.v5(e,"pattern",r=>{const o=r.
def.values;return new RegExp(o.length?`^(${o.map(i=>typeof i=="string"?a.sD(i):i?a.sD(i.toString()):String(i)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const i=r.value;return n.has(i)||r.issues.
push({code:"invalid_value",values:t.values,input:i,inst:e}),r}}),Wa=null,us=m.xI("$ZodTransform",(e,t)=>{Z.init(e,t),e._zod.optin="optional",m.cr.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction===
"backward")throw new m.cV(e.constructor.name);const o=t.transform(n.value,n);if(r.async)return(o instanceof Promise?o:Promise.resolve(o)).then(s=>(n.value=s,n));if(o instanceof Promise)throw new m.GT;
return n.value=o,n}});function Kn(e,t){return e.value=t.issues.length?void 0:t.value,e}const Wn=m.xI("$ZodOptional",(e,t)=>{Z.init(e,t),a.v5(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defa\
ulted":"optional"),e._zod.optout="optional",a.v5(e,"values",n=>{const r=n.def.innerType._zod.values;return r?new Set([...r,void 0]):void 0}),a.v5(e,"pattern",n=>{const r=n.def.innerType._zod.pattern;return r?
new RegExp(`^(${a.p6(r.source)})?$`):void 0}),e._zod.parse=(n,r)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;const o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof
Promise?o.then(i=>Kn(n,i)):Kn(n,o)}return t.innerType._zod.run(n,r)}}),as=m.xI("$ZodExactOptional",(e,t)=>{Wn.init(e,t),a.v5(e,"values",n=>n.def.innerType._zod.values),a.v5(e,"pattern",n=>n.def.innerType.
_zod.pattern),e._zod.parse=(n,r)=>t.innerType._zod.run(n,r)}),ls=m.xI("$ZodNullable",(e,t)=>{Z.init(e,t),a.v5(e,"optin",n=>n.def.innerType._zod.optin),a.v5(e,"optout",n=>n.def.innerType._zod.optout),a.
v5(e,"pattern",n=>{const r=n.def.innerType._zod.pattern;return r?new RegExp(`^(${a.p6(r.source)}|null)$`):void 0}),a.v5(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,
null]):void 0),e._zod.parse=(n,r)=>n.value===null?n:t.innerType._zod.run(n,r)}),fs=m.xI("$ZodDefault",(e,t)=>{Z.init(e,t),e._zod.optin="defaulted",a.v5(e,"values",n=>n.def.innerType._zod.values),e._zod.
parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);if(n.value===void 0)return n.value=t.defaultValue,n;const o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>Gn(
i,t)):Gn(o,t)}});function Gn(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}const ds=m.xI("$ZodPrefault",(e,t)=>{Z.init(e,t),e._zod.optin="defaulted",a.v5(e,"values",n=>n.def.innerType._zod.
values),e._zod.parse=(n,r)=>(r.direction==="backward"||n.value===void 0&&(n.value=t.defaultValue),t.innerType._zod.run(n,r))}),ps=m.xI("$ZodNonOptional",(e,t)=>{Z.init(e,t),a.v5(e,"values",n=>{const r=n.
def.innerType._zod.values;return r?new Set([...r].filter(o=>o!==void 0)):void 0}),e._zod.parse=(n,r)=>{const o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(i=>Hn(i,e)):Hn(o,e)}});function Hn(e,t){
return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:t}),e}const Ga=null;function Xn(e,t,n,r){return t.issues.length?(e.value=n.catchValue(
{...t,value:e.value,error:{issues:t.issues.map(o=>a.iR(o,r,m.$W()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}const ms=m.xI("$ZodCatch",(e,t)=>{Z.init(e,t),a.v5(e,"optin",n=>n.def.innerType.
_zod.optin==="defaulted"?"defaulted":"optional"),a.v5(e,"optout",n=>n.def.innerType._zod.optout),a.v5(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.
innerType._zod.run(n,r);const o=t.innerType._zod.run({value:n.value,issues:[]},r);return o instanceof Promise?o.then(i=>Xn(n,i,t,r)):Xn(n,o,t,r)}}),Ha=null,Qn=m.xI("$ZodPipe",(e,t)=>{Z.init(e,t),a.v5(
e,"values",n=>n.def.in._zod.values),a.v5(e,"optin",n=>n.def.in._zod.optin),a.v5(e,"optout",n=>n.def.out._zod.optout),a.v5(e,"propValues",n=>n.def.in._zod.propValues),e._zod.parse=(n,r)=>{if(r.direction===
"backward"){const i=t.out._zod.run(n,r);return i instanceof Promise?i.then(s=>et(s,t.in,r)):et(i,t.in,r)}const o=t.in._zod.run(n,r);return o instanceof Promise?o.then(i=>et(i,t.out,r)):et(o,t.out,r)}});
function et(e,t,n){return e.issues.some(r=>r.code!=="unrecognized_keys")?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}const Xa=null;function Qa(e,t,n){if(e.issues.length)return e.aborted=
!0,e;if((n.direction||"forward")==="forward"){const o=t.transform(e.value,e);return o instanceof Promise?o.then(i=>tt(e,i,t.out,n)):tt(e,o,t.out,n)}else{const o=t.reverseTransform(e.value,e);return o instanceof
Promise?o.then(i=>tt(e,i,t.in,n)):tt(e,o,t.in,n)}}function tt(e,t,n,r){return e.issues.length?(e.aborted=!0,e):n._zod.run({value:t,issues:e.issues},r)}const hs=m.xI("$ZodPreprocess",(e,t)=>{Qn.init(e,
t)}),_s=m.xI("$ZodReadonly",(e,t)=>{Z.init(e,t),a.v5(e,"propValues",n=>n.def.innerType._zod.propValues),a.v5(e,"values",n=>n.def.innerType._zod.values),a.v5(e,"optin",n=>n.def.innerType?._zod?.optin),
a.v5(e,"optout",n=>n.def.innerType?._zod?.optout),e._zod.parse=(n,r)=>{if(r.direction==="backward")return t.innerType._zod.run(n,r);const o=t.innerType._zod.run(n,r);return o instanceof Promise?o.then(
Yn):Yn(o)}});function Yn(e){return e.memo||(e.value=Object.freeze(e.value)),e}function ys(e){const t=e._zod.def;let n=t.pattern,r=!!t.format?.includes("int"),o,i;for(const u of t.checks??[]){const f=u.
_zod.def;f.pattern&&(n=f.pattern),r||(r=!!f.format?.includes("int"));const d=f.minimum??f.length,p=f.maximum??f.length;d!==void 0&&(o===void 0||d>o)&&(o=d),p!==void 0&&(i===void 0||p<i)&&(i=p)}if(n)return n.
source;if(o!==void 0&&i!==void 0&&o>i)return"(?!)";if(o!==void 0||i!==void 0)return regexes.string({minimum:o,maximum:i}).source;const s=e._zod.pattern;return(r&&s===regexes.number?regexes.integer:s)?.
source}function qn(e){const t=e._zod.def,n=e._zod.pattern?.source,r=t.innerType??e._zod.innerType;if(r){const o=r._zod.pattern?.source,i=qn(r);return n&&o&&i&&i!==o?n.replace(util.cleanRegex(o),()=>util.
cleanRegex(i)):n}if(t.options){const o=t.options.map(qn);if(o.every(Boolean))return`^(${o.map(i=>util.cleanRegex(i)).join("|")})$`}return ys(e)}const Ya=null,qa=null,el=null,tl=null,gs=m.xI("$ZodCusto\
m",(e,t)=>{N.init(e,t),Z.init(e,t),e._zod.parse=(n,r)=>n,e._zod.check=n=>{const r=n.value,o=t.fn(r);if(o instanceof Promise)return o.then(i=>er(i,n,r,e));er(o,n,r,e)}});function er(e,t,n,r){if(!e){const o={
code:"custom",input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(o.params=r._zod.def.params),t.issues.push(a.sn(o))}}var tr;const nl=null,rl=null;class vs{constructor(){
this._map=new WeakMap,this._idmap=new Map}add(t,...n){const r=n[0];return this._map.set(t,r),r&&typeof r=="object"&&"id"in r&&this._idmap.set(r.id,t),this}clear(){return this._map=new WeakMap,this._idmap=
new Map,this}remove(t){const n=this._map.get(t);return n&&typeof n=="object"&&"id"in n&&this._idmap.delete(n.id),this._map.delete(t),this}get(t){const n=t._zod.parent;if(n){const r={...this.get(n)??{}};
delete r.id;const o={...r,...this._map.get(t)};return Object.keys(o).length?o:void 0}return this._map.get(t)}has(t){return this._map.has(t)}}function bs(){return new vs}(tr=globalThis).__zod_globalRegistry??
(tr.__zod_globalRegistry=bs());const ce=globalThis.__zod_globalRegistry;function nt(e){return e.checks&&(e.checks=[...e.checks]),e}function zs(e,t){return new e(nt({type:"string",...a.A2(t)}))}function ol(e,t){
return new e(nt({type:"string",coerce:!0,...util.normalizeParams(t)}))}function ws(e,t){return new e({type:"string",format:"email",check:"string_format",abort:!1,...a.A2(t)})}function $s(e,t){return new e(
{type:"string",format:"guid",check:"string_format",abort:!1,...a.A2(t)})}function ks(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,...a.A2(t)})}function Zs(e,t){return new e(
{type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...a.A2(t)})}function Ss(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v6",...a.A2(t)})}
function Is(e,t){return new e({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...a.A2(t)})}function Ps(e,t){return new e({type:"string",format:"url",check:"string_format",abort:!1,
...a.A2(t)})}function xs(e,t){return new e({type:"string",format:"emoji",check:"string_format",abort:!1,...a.A2(t)})}function Os(e,t){return new e({type:"string",format:"nanoid",check:"string_format",
abort:!1,...a.A2(t)})}function As(e,t){return new e({type:"string",format:"cuid",check:"string_format",abort:!1,...a.A2(t)})}function Ts(e,t){return new e({type:"string",format:"cuid2",check:"string_f\
ormat",abort:!1,...a.A2(t)})}function Es(e,t){return new e({type:"string",format:"ulid",check:"string_format",abort:!1,...a.A2(t)})}function Ns(e,t){return new e({type:"string",format:"xid",check:"str\
ing_format",abort:!1,...a.A2(t)})}function Cs(e,t){return new e({type:"string",format:"ksuid",check:"string_format",abort:!1,...a.A2(t)})}function js(e,t){return new e({type:"string",format:"ipv4",check:"\
string_format",abort:!1,...a.A2(t)})}function Rs(e,t){return new e({type:"string",format:"ipv6",check:"string_format",abort:!1,...a.A2(t)})}function il(e,t){return new e({type:"string",format:"mac",check:"\
string_format",abort:!1,...util.normalizeParams(t)})}function Ds(e,t){return new e({type:"string",format:"cidrv4",check:"string_format",abort:!1,...a.A2(t)})}function Ms(e,t){return new e({type:"strin\
g",format:"cidrv6",check:"string_format",abort:!1,...a.A2(t)})}function Fs(e,t){return new e({type:"string",format:"base64",check:"string_format",abort:!1,...a.A2(t)})}function Us(e,t){return new e({type:"\
string",format:"base64url",check:"string_format",abort:!1,...a.A2(t)})}function Ls(e,t){return new e({type:"string",format:"e164",check:"string_format",abort:!1,...a.A2(t)})}function sl(e,t){return new e(
{type:"string",format:"credit_card",check:"string_format",abort:!1,...util.normalizeParams(t)})}function cl(e,t){return new e({type:"string",format:"iban",check:"string_format",abort:!1,...util.normalizeParams(
t)})}function Bs(e,t){return new e({type:"string",format:"jwt",check:"string_format",abort:!1,...a.A2(t)})}const ul={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function Js(e,t){return new e(
{type:"string",format:"datetime",check:"string_format",offset:!1,local:!1,precision:null,...a.A2(t)})}function Vs(e,t){return new e({type:"string",format:"date",check:"string_format",...a.A2(t)})}function Ks(e,t){
return new e({type:"string",format:"time",check:"string_format",precision:null,...a.A2(t)})}function Ws(e,t){return new e({type:"string",format:"duration",check:"string_format",...a.A2(t)})}function Gs(e,t){
return new e(nt({type:"number",checks:[],...a.A2(t)}))}function al(e,t){return new e(nt({type:"number",coerce:!0,checks:[],...util.normalizeParams(t)}))}function Hs(e,t){return new e({type:"number",check:"\
number_format",abort:!1,format:"safeint",...a.A2(t)})}function ll(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"float32",...util.normalizeParams(t)})}function fl(e,t){return new e(
{type:"number",check:"number_format",abort:!1,format:"float64",...util.normalizeParams(t)})}function dl(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"int32",...util.normalizeParams(
t)})}function pl(e,t){return new e({type:"number",check:"number_format",abort:!1,format:"uint32",...util.normalizeParams(t)})}function Xs(e,t){return new e({type:"boolean",...a.A2(t)})}function ml(e,t){
return new e({type:"boolean",coerce:!0,...util.normalizeParams(t)})}function hl(e,t){return new e({type:"bigint",...util.normalizeParams(t)})}function _l(e,t){return new e({type:"bigint",coerce:!0,...util.
normalizeParams(t)})}function yl(e,t){return new e({type:"bigint",check:"bigint_format",abort:!1,format:"int64",...util.normalizeParams(t)})}function gl(e,t){return new e({type:"bigint",check:"bigint_\
format",abort:!1,format:"uint64",...util.normalizeParams(t)})}function vl(e,t){return new e({type:"symbol",...util.normalizeParams(t)})}function bl(e,t){return new e({type:"undefined",...util.normalizeParams(
t)})}function zl(e,t){return new e({type:"null",...util.normalizeParams(t)})}function wl(e){return new e({type:"any"})}function Qs(e){return new e({type:"unknown"})}function Ys(e,t){return new e({type:"\
never",...a.A2(t)})}function $l(e,t){return new e({type:"void",...util.normalizeParams(t)})}function kl(e,t){return new e({type:"date",...util.normalizeParams(t)})}function Zl(e,t){return new e({type:"\
date",coerce:!0,...util.normalizeParams(t)})}function Sl(e,t){return new e({type:"nan",...util.normalizeParams(t)})}function je(e,t){return new h({check:"less_than",...a.A2(t),value:e,inclusive:!1})}function he(e,t){
return new h({check:"less_than",...a.A2(t),value:e,inclusive:!0})}function Re(e,t){return new _({check:"greater_than",...a.A2(t),value:e,inclusive:!1})}function _e(e,t){return new _({check:"greater_th\
an",...a.A2(t),value:e,inclusive:!0})}function Il(e){return Re(0,e)}function Pl(e){return je(0,e)}function xl(e){return he(0,e)}function Ol(e){return _e(0,e)}function jt(e,t){return new w({check:"mult\
iple_of",...a.A2(t),value:e})}function Al(e,t){return new checks.$ZodCheckMaxSize({check:"max_size",...util.normalizeParams(t),maximum:e})}function Tl(e,t){return new checks.$ZodCheckMinSize({check:"m\
in_size",...util.normalizeParams(t),minimum:e})}function El(e,t){return new checks.$ZodCheckSizeEquals({check:"size_equals",...util.normalizeParams(t),size:e})}function nr(e,t){return new Tt({check:"m\
ax_length",...a.A2(t),maximum:e})}function rt(e,t){return new Xo({check:"min_length",...a.A2(t),minimum:e})}function rr(e,t){return new Qo({check:"length_equals",...a.A2(t),length:e})}function qs(e,t){
return new Yo({check:"string_format",format:"regex",...a.A2(t),pattern:e})}function ec(e){return new qo({check:"string_format",format:"lowercase",...a.A2(e)})}function tc(e){return new ei({check:"stri\
ng_format",format:"uppercase",...a.A2(e)})}function nc(e,t){return new ti({check:"string_format",format:"includes",...a.A2(t),includes:e})}function rc(e,t){return new ni({check:"string_format",format:"\
starts_with",...a.A2(t),prefix:e})}function oc(e,t){return new ri({check:"string_format",format:"ends_with",...a.A2(t),suffix:e})}function Nl(e,t,n){return new checks.$ZodCheckProperty({check:"propert\
y",property:e,schema:t,...util.normalizeParams(n)})}function ic(e,t){return new oi({check:"properties",shape:e,...a.A2(t)})}function Cl(e,t){return new checks.$ZodCheckMimeType({check:"mime_type",mime:e,
...util.normalizeParams(t)})}function Ze(e){return new ii({check:"overwrite",tx:e})}function sc(e){return Ze(t=>t.normalize(e))}function cc(){return Ze(e=>e.trim())}function uc(){return Ze(e=>e.toLowerCase())}
function ac(){return Ze(e=>e.toUpperCase())}function lc(){return Ze(e=>a.Yv(e))}function fc(e,t,n){return new e({type:"array",element:t,...a.A2(n)})}function jl(e,t,n){return new e({type:"union",options:t,
...util.normalizeParams(n)})}function Rl(e,t,n){return new e({type:"union",options:t,inclusive:!1,...util.normalizeParams(n)})}function Dl(e,t,n,r){return new e({type:"union",options:n,discriminator:t,
...util.normalizeParams(r)})}function Ml(e,t,n){return new e({type:"intersection",left:t,right:n})}function Fl(e,t,n,r){const o=n instanceof schemas.$ZodType,i=o?r:n,s=o?n:null;return new e({type:"tup\
le",items:t,rest:s,...util.normalizeParams(i)})}function Ul(e,t,n,r){return new e({type:"record",keyType:t,valueType:n,...util.normalizeParams(r)})}function Ll(e,t,n,r){return new e({type:"map",keyType:t,
valueType:n,...util.normalizeParams(r)})}function Bl(e,t,n){return new e({type:"set",valueType:t,...util.normalizeParams(n)})}function Jl(e,t,n){const r=Array.isArray(t)?Object.fromEntries(t.map(o=>[o,
o])):t;return new e({type:"enum",entries:r,...util.normalizeParams(n)})}function Vl(e,t,n){return new e({type:"enum",entries:t,...util.normalizeParams(n)})}function Kl(e,t,n){return new e({type:"liter\
al",values:Array.isArray(t)?t:[t],...util.normalizeParams(n)})}function Wl(e,t){return new e({type:"file",...util.normalizeParams(t)})}function Gl(e,t){return new e({type:"transform",transform:t})}function Hl(e,t){
return new e({type:"optional",innerType:t})}function Xl(e,t){return new e({type:"nullable",innerType:t})}function Ql(e,t,n){return new e({type:"default",innerType:t,get defaultValue(){return typeof n==
"function"?n():util.shallowClone(n)}})}function Yl(e,t,n){return new e({type:"nonoptional",innerType:t,...util.normalizeParams(n)})}function ql(e,t){return new e({type:"success",innerType:t})}function ef(e,t,n){
return new e({type:"catch",innerType:t,catchValue:typeof n=="function"?n:util.constantCatch(n)})}function tf(e,t,n){return new e({type:"pipe",in:t,out:n})}function nf(e,t){return new e({type:"readonly",
innerType:t})}function rf(e,t,n){return new e({type:"template_literal",parts:t,...util.normalizeParams(n)})}function of(e,t){return new e({type:"lazy",getter:t})}function sf(e,t){return new e({type:"p\
romise",innerType:t})}function cf(e,t,n){const r=util.normalizeParams(n);return r.abort??(r.abort=!0),new e({type:"custom",check:"custom",fn:t,...r})}function dc(e,t,n){return new e({type:"custom",check:"\
custom",fn:t,...a.A2(n)})}function pc(e,t){const n=mc(r=>(r.addIssue=o=>{if(typeof o=="string")r.issues.push(a.sn(o,r.value,n._zod.def));else{const i=o;i.fatal&&(i.continue=!1),i.code??(i.code="custom"),
"input"in i||(i.input=r.value),i.inst??(i.inst=n),i.continue??(i.continue=!n._zod.def.abort),r.issues.push(a.sn(i))}},e(r.value,r)),t);return n}function mc(e,t){const n=new N({check:"custom",...a.A2(t)});
return n._zod.check=e,n}function hc(e){const t=new N({check:"describe"});return t._zod.onattach=[n=>{const r=ce.get(n)??{};ce.add(n,{...r,description:e})}],t._zod.check=()=>{},t}function _c(e){const t=new N(
{check:"meta"});return t._zod.onattach=[n=>{const r=ce.get(n)??{};ce.add(n,{...r,...e})}],t._zod.check=()=>{},t}function uf(e,t){const n=util.normalizeParams(t);let r=n.truthy??["true","1","yes","on",
"y","enabled"],o=n.falsy??["false","0","no","off","n","disabled"];n.case!=="sensitive"&&(r=r.map(g=>typeof g=="string"?g.toLowerCase():g),o=o.map(g=>typeof g=="string"?g.toLowerCase():g));const i=new Set(
r),s=new Set(o),u=e.Codec??schemas.$ZodCodec,f=e.Boolean??schemas.$ZodBoolean,d=e.String??schemas.$ZodString,p=new d({type:"string",error:n.error}),y=new f({type:"boolean",error:n.error}),b=new u({type:"\
pipe",in:p,out:y,transform:((g,v)=>{let z=g;return n.case!=="sensitive"&&(z=z.toLowerCase()),i.has(z)?!0:s.has(z)?!1:(v.issues.push({code:"invalid_value",expected:"stringbool",values:[...i,...s],input:v.
value,inst:b,continue:!1}),{})}),reverseTransform:((g,v)=>g===!0?r[0]||"true":o[0]||"false"),error:n.error});return b._zod.bag.truthy=r,b._zod.bag.falsy=o,b._zod.bag.case=n.case??"insensitive",b}function af(e,t,n,r={}){
const o=util.normalizeParams(r),i={check:"string_format",type:"string",format:t,fn:typeof n=="function"?n:u=>n.test(u),...o};return n instanceof RegExp&&(i.pattern=n),new e(i)}function De(e,...t){for(const n of t)
for(const r of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,r)&&(0,a.Vy)(e,r,n[r]);return e}function or(e){let t=e?.target??"draft-2020-12";return t==="draft-4"&&(t="draft-04"),t===
"draft-7"&&(t="draft-07"),{processors:e.processors??{},metadataRegistry:e?.metadata??ce,target:t,unrepresentable:e?.unrepresentable??"throw",override:e?.override??(()=>{}),io:e?.io??"output",counter:0,
seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??"ref",reused:e?.reused??"inline",intersections:[],deferred:[],external:e?.external??void 0}}function D(e,t,n,r,o){
const i=typeof t.unrepresentable=="function"?t.unrepresentable({zodSchema:e,path:r.path,message:o}):t.unrepresentable;if(i==="any")return!1;if(i===void 0||i==="throw")throw new Error(o);return Object.
assign(n,i),!0}function O(e,t,n={path:[],schemaPath:[]}){var r;const o=e._zod.def,i=t.seen.get(e);if(i)return i.count++,n.schemaPath.includes(e)&&(i.cycle=n.path),i.schema;const s={schema:{},count:1,cycle:void 0,
path:n.path};t.seen.set(e,s),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;const u=e._zod.toJSONSchema?.();if(u)s.schema=u;else{const p={...n,schemaPath:[...n.schemaPath,e],path:n.path};if(e.
_zod.processJSONSchema)e._zod.processJSONSchema(t,s.schema,p);else{const b=s.schema,g=t.processors[o.type];if(!g)throw new Error(`[toJSONSchema]: Non-representable type encountered: ${o.type}`);g(e,t,
b,p)}const y=e._zod.parent;y&&(s.ref||(s.ref=y),O(y,t,p),t.seen.get(y).isParent=!0)}const f=t.metadataRegistry.get(e);return f&&De(s.schema,f),t.io==="input"&&L(e)&&(delete s.schema.examples,delete s.
schema.default),t.io==="input"&&"_prefault"in s.schema&&((r=s.schema).default??(r.default=s.schema._prefault)),delete s.schema._prefault,t.seen.get(e).schema}function ir(e){return e.replace(/~/g,"~0").
replace(/\//g,"~1")}function sr(e,t){const n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");if(e.external&&e.sharedDefsExtractedFor===e.external)return;const r=new Map;
for(const s of e.seen.entries()){const u=e.metadataRegistry.get(s[0])?.id;if(u){const f=r.get(u);if(f&&f!==s[0])throw new Error(`Duplicate schema id "${u}" detected during JSON Schema conversion. Two \
different schemas cannot share the same id when converted together.`);r.set(u,s[0])}}const o=s=>{const u=e.target==="draft-2020-12"?"$defs":"definitions";if(e.external){const y=e.external.registry.get(
s[0])?.id,b=e.external.uri??(v=>v);if(y)return{ref:b(y)};const g=s[1].defId??s[1].schema.id??`schema${e.counter++}`;return s[1].defId=g,{defId:g,ref:`${b("__shared")}#/${u}/${ir(g)}`}}const f="#",d=`${f}\
/${u}/`;if(s[1]===n&&!s[1].schema.id)return{ref:f};const p=s[1].schema.id??`__schema${e.counter++}`;return{defId:p,ref:d+ir(p)}},i=s=>{if(s[1].schema.$ref)return;const u=s[1],{ref:f,defId:d}=o(s);u.def=
{...u.schema},d&&(u.defId=d);const p=u.schema;for(const y in p)delete p[y];p.$ref=f};if(e.cycles==="throw")for(const s of e.seen.entries()){const u=s[1];if(u.cycle)throw new Error(`Cycle detected: #/${u.
cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(const s of e.seen.entries()){const u=s[1];if(t===s[0]){i(s);continue}if(e.external){const d=e.external.registry.get(
s[0])?.id;if(t!==s[0]&&d){i(s);continue}}if(e.metadataRegistry.get(s[0])?.id){i(s);continue}if(u.cycle){i(s);continue}u.count>1&&e.reused==="ref"&&i(s)}e.external&&(e.sharedDefsExtractedFor=e.external)}
function cr(e){const t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;const n=[];for(const r of t){if(!r||typeof r!="object")return;cr(r);const o=Object.keys(r);if(o.length!==1||o[0]!==
"type")return;const i=r.type;for(const s of Array.isArray(i)?i:[i]){if(typeof s!="string")return;n.includes(s)||n.push(s)}}delete e.anyOf,e.type=n.length===1?n[0]:n}const ur=new Set(["type","propertie\
s","required","additionalProperties"]),ar=["oneOf","anyOf"];function lr(e){const t=e.additionalProperties;return t===void 0||t===!1||typeof t!="object"||t===null?null:Object.keys(t).length?t:null}function Rt(e){
const t=[];for(const i of e){if(typeof i!="object"||i.type!=="object")return null;for(const s in i)if(!ur.has(s))return null;t.push(i)}const n={},r=new Set;for(const i of t){for(const s in i.properties){
if(Object.prototype.hasOwnProperty.call(n,s))continue;const u=[];for(const d of t){const p=d.properties?.[s]??lr(d);p!=null&&(u.some(y=>JSON.stringify(y)===JSON.stringify(p))||u.push(p))}const f=u.length===
1?u[0]:Rt(u)??{allOf:u};(0,a.Vy)(n,s,f)}for(const s of i.required??[])r.add(s)}const o={type:"object",properties:n};if(r.size&&(o.required=[...r]),t.every(i=>i.additionalProperties===!1))o.additionalProperties=
!1;else{const i=[];for(const s of t){const u=lr(s);u&&!i.some(f=>JSON.stringify(f)===JSON.stringify(u))&&i.push(u)}i.length===1?o.additionalProperties=i[0]:i.length>1&&(o.additionalProperties={allOf:i})}
return o}function yc(e){const t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(const o of ur)if(o in e)return;const n=t.filter(o=>ar.some(i=>Array.isArray(o[i])));let r=null;if(!n.length)r=Rt(t);else{
const o=n[0],i=ar.find(f=>Array.isArray(o[f]));if(Object.keys(o).length!==1)return;const s=t.filter(f=>f!==o),u=o[i].map(f=>Rt([...s,f]));if(u.some(f=>!f))return;r={[i]:u}}r&&(delete e.allOf,De(e,r))}
function fr(e,t){const n=e.seen.get(t);if(!n)throw new Error("Unprocessed schema. This is a bug in Zod.");const r=u=>{const f=e.seen.get(u);if(f.ref===null)return;const d=f.def??f.schema,p={...d},y=f.
ref;if(f.ref=null,y){r(y);const g=e.seen.get(y),v=g.schema;if(v.$ref&&(e.target==="draft-07"||e.target==="draft-04"||e.target==="openapi-3.0")?(d.allOf=d.allOf??[],d.allOf.push(v)):De(d,v),De(d,p),u._zod.
parent===y)for(const $ in d)$==="$ref"||$==="allOf"||$ in p||delete d[$];if(v.$ref&&g.def)for(const $ in d)$==="$ref"||$==="allOf"||$ in g.def&&JSON.stringify(d[$])===JSON.stringify(g.def[$])&&delete d[$]}
const b=u._zod.parent;if(b&&b!==y){r(b);const g=e.seen.get(b);if(g?.schema.$ref&&(d.$ref=g.schema.$ref,g.def))for(const v in d)v==="$ref"||v==="allOf"||v in g.def&&JSON.stringify(d[v])===JSON.stringify(
g.def[v])&&delete d[v]}e.override({zodSchema:u,jsonSchema:d,path:f.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(const u of[...e.seen.entries()].reverse())r(u[0]);if(e.target!=="op\
enapi-3.0")for(const u of e.seen.entries())cr(u[1].def??u[1].schema);for(const u of e.deferred)u();if(e.intersections.length){const u=new Map;for(const f of e.seen.values())for(const d of[f.schema,f.def]){
const p=d?.allOf;if(!Array.isArray(p))continue;const y=u.get(p);y?y.push(d):u.set(p,[d])}for(const f of e.intersections)for(const d of u.get(f)??[])yc(d)}}const o={};if(e.target==="draft-2020-12"?o.$schema=
"https://json-schema.org/draft/2020-12/schema":e.target==="draft-07"?o.$schema="http://json-schema.org/draft-07/schema#":e.target==="draft-04"?o.$schema="http://json-schema.org/draft-04/schema#":e.target,
e.external?.uri){const u=e.external.registry.get(t)?.id;if(!u)throw new Error("Schema is missing an `id` property");o.$id=e.external.uri(u)}De(o,n.defId?n.schema:n.def??n.schema);const i=e.metadataRegistry.
get(t)?.id;i!==void 0&&o.id===i&&delete o.id;const s=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(const u of e.seen.entries()){const f=u[1];f.def&&f.defId&&(f.def.id===f.defId&&
delete f.def.id,(0,a.Vy)(s,f.defId,f.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(s).length>0&&(e.target==="draft-2020-12"?o.$defs=s:o.definitions=s);try{const u=JSON.parse(
JSON.stringify(o));return Object.defineProperty(u,"~standard",{value:{...t["~standard"],jsonSchema:{input:ot(t,"input",e.processors),output:ot(t,"output",e.processors)}},enumerable:!1,writable:!1}),u}catch{
throw new Error("Error converting schema to JSON.")}}function L(e,t){const n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);const r=e._zod.def;if(r.type==="transform")return!0;if(r.type==="\
array")return L(r.element,n);if(r.type==="set")return L(r.valueType,n);if(r.type==="lazy")return L(r.getter(),n);if(r.type==="promise"||r.type==="optional"||r.type==="nonoptional"||r.type==="nullable"||
r.type==="readonly"||r.type==="default"||r.type==="prefault"||r.type==="catch")return L(r.innerType,n);if(r.type==="intersection")return L(r.left,n)||L(r.right,n);if(r.type==="record"||r.type==="map")
return L(r.keyType,n)||L(r.valueType,n);if(r.type==="pipe")return e._zod.traits.has("$ZodCodec")?!0:L(r.in,n)||L(r.out,n);if(r.type==="object"){for(const o in r.shape)if(L(r.shape[o],n))return!0;return!1}
if(r.type==="union"){for(const o of r.options)if(L(o,n))return!0;return!1}if(r.type==="tuple"){for(const o of r.items)if(L(o,n))return!0;return!!(r.rest&&L(r.rest,n))}return!1}const gc=(e,t={})=>n=>{const r=or(
{...n,processors:t});return O(e,r),sr(r,e),fr(r,e)},ot=(e,t,n={})=>r=>{const{libraryOptions:o,target:i}=r??{},s=or({...o??{},target:i,io:t,processors:n});return O(e,s),sr(s,e),fr(s,e)},Se=(e,t,n)=>{(e[t]===
void 0||n>e[t])&&(e[t]=n)},Ie=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},dr=(e,t)=>{Se(e,"minimum",t),Ie(e,"maximum",t)},pr=(e,t)=>{e.multipleOf??(e.multipleOf=[]),e.multipleOf.includes(t)||e.multipleOf.
push(t)},mr=(e,t)=>{e.patterns??(e.patterns=new Set),e.patterns.add(t)},hr=(e,t)=>{e.mime=e.mime?e.mime.filter(n=>t.includes(n)):[...t]},_r=(e,t)=>{e.format=t,t.includes("int")&&(e.isInt=!0)},yr=(e,t)=>Se(
e,"minimum",t.minimum),gr=(e,t)=>Ie(e,"maximum",t.maximum),vr=e=>(t,n)=>{_r(t,n.format);const[r,o]=e[n.format];Se(t,"minimum",r),Ie(t,"maximum",o)},vc={greater_than:(e,t)=>Se(e,t.inclusive?"minimum":"\
exclusiveMinimum",t.value),less_than:(e,t)=>Ie(e,t.inclusive?"maximum":"exclusiveMaximum",t.value),multiple_of:(e,t)=>pr(e,t.value),number_format:vr(a.zH),bigint_format:vr(a.NR),min_length:yr,max_length:gr,
length_equals:(e,t)=>dr(e,t.length),min_size:yr,max_size:gr,size_equals:(e,t)=>dr(e,t.size),string_format:(e,t)=>{_r(e,t.format),t.pattern&&mr(e,t.pattern),(t.format==="base64"||t.format==="base64url")&&
(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>hr(e,t.mime)};function R(e){const t={},n=e._zod.def,r=e._zod.traits.has("$ZodCheck")?[e,...n.checks??[]]:n.
checks??[];for(const i of r)vc[i._zod.def.check]?.(t,i._zod.def);const o=e._zod.bag;o.minimum!==void 0&&Se(t,"minimum",o.minimum),o.exclusiveMinimum!==void 0&&Se(t,"exclusiveMinimum",o.exclusiveMinimum),
o.maximum!==void 0&&Ie(t,"maximum",o.maximum),o.exclusiveMaximum!==void 0&&Ie(t,"exclusiveMaximum",o.exclusiveMaximum),o.multipleOf!==void 0&&pr(t,o.multipleOf),o.format!==void 0&&(t.format??(t.format=
o.format),o.format.includes("int")&&(t.isInt=!0)),o.mime&&hr(t,o.mime);for(const i of o.patterns??[])mr(t,i);return t}const bc={guid:"uuid",url:"uri",datetime:"date-time",json_string:"json-string",regex:""},
zc=new Map([[Nn,vt],[Nt,bt]]),br=e=>zc.get(e)??e,zr=(e,t,n,r)=>{const o=n;o.type="string";const{minimum:i,maximum:s,format:u,patterns:f,contentEncoding:d,laxFormat:p}=R(e);if(typeof i=="number"&&(o.minLength=
i),typeof s=="number"&&(o.maxLength=s),u&&(o.format=bc[u]??u,o.format===""&&delete o.format,(u==="time"||p)&&delete o.format),d&&(o.contentEncoding=d),f&&f.size>0){const y=[...f].map(br);y.length===1?
o.pattern=y[0].source:y.length>1&&(o.allOf=[...y.map(b=>({...t.target==="draft-07"||t.target==="draft-04"||t.target==="openapi-3.0"?{type:"string"}:{},pattern:b.source}))])}},wr=(e,t,n,r)=>{const o=n,
{minimum:i,maximum:s,multipleOf:u,exclusiveMaximum:f,exclusiveMinimum:d,isInt:p}=R(e);o.type=p?"integer":"number";const y=typeof d=="number"&&d>=(i??Number.NEGATIVE_INFINITY),b=typeof f=="number"&&f<=
(s??Number.POSITIVE_INFINITY),g=t.target==="draft-04"||t.target==="openapi-3.0";if(y?g?(o.minimum=d,o.exclusiveMinimum=!0):o.exclusiveMinimum=d:typeof i=="number"&&(o.minimum=i),b?g?(o.maximum=f,o.exclusiveMaximum=
!0):o.exclusiveMaximum=f:typeof s=="number"&&(o.maximum=s),u){const v=new Set;for(const S of u)Number.isFinite(S)&&S!==0?v.add(Math.abs(S)):D(e,t,o,r,`A multipleOf divisor of ${S} cannot be represente\
d in JSON Schema`);const[z,...$]=v;z!==void 0&&(o.multipleOf=z),$.length&&(o.allOf=[...o.allOf??[],...$.map(S=>({multipleOf:S}))])}},$r=(e,t,n,r)=>{n.type="boolean"},kr=(e,t,n,r)=>{D(e,t,n,r,"BigInt c\
annot be represented in JSON Schema")},wc=(e,t,n,r)=>{D(e,t,n,r,"Symbols cannot be represented in JSON Schema")},$c=(e,t,n,r)=>{t.target==="openapi-3.0"?(n.type="string",n.nullable=!0,n.enum=[null]):n.
type="null"},kc=(e,t,n,r)=>{D(e,t,n,r,"Undefined cannot be represented in JSON Schema")},Zc=(e,t,n,r)=>{D(e,t,n,r,"Void cannot be represented in JSON Schema")},Zr=(e,t,n,r)=>{n.not={}},Sc=(e,t,n,r)=>{},
Sr=(e,t,n,r)=>{},Ir=(e,t,n,r)=>{D(e,t,n,r,"Date cannot be represented in JSON Schema")},Pr=(e,t,n,r)=>{const o=e._zod.def,i=(0,a.w5)(o.entries);if(i.length===0){n.not={};return}i.every(s=>typeof s=="n\
umber")&&(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="string"),n.enum=i},xr=(e,t,n,r)=>{const o=e._zod.def;if(o.values.length===0){n.not={};return}const i=[];for(const s of o.values)if(s===
void 0){if(D(e,t,n,r,"Literal `undefined` cannot be represented in JSON Schema"))return}else if(typeof s=="bigint"){if(D(e,t,n,r,"BigInt literals cannot be represented in JSON Schema"))return;i.push(Number(
s))}else i.push(s);if(i.length!==0)if(i.length===1){const s=i[0];n.type=s===null?"null":typeof s,t.target==="draft-04"||t.target==="openapi-3.0"?n.enum=[s]:n.const=s}else i.every(s=>typeof s=="number")&&
(n.type="number"),i.every(s=>typeof s=="string")&&(n.type="string"),i.every(s=>typeof s=="boolean")&&(n.type="boolean"),i.every(s=>s===null)&&(n.type="null"),n.enum=i},Ic=(e,t,n,r)=>{D(e,t,n,r,"NaN ca\
nnot be represented in JSON Schema")},Pc=(e,t,n,r)=>{const o=n,i=e._zod.pattern;if(!i)throw new Error("Pattern not found in template literal");o.type="string",o.pattern=i.source},xc=(e,t,n,r)=>{const o=n;
o.type="string",o.format="binary",o.contentEncoding="binary";const{minimum:i,maximum:s,mime:u}=R(e);i!==void 0&&(o.minLength=i),s!==void 0&&(o.maxLength=s),u&&(u.length===0?o.not={}:u.length===1?o.contentMediaType=
u[0]:o.anyOf=u.map(f=>({contentMediaType:f})))},Oc=(e,t,n,r)=>{n.type="boolean"},Or=(e,t,n,r)=>{D(e,t,n,r,"Custom types cannot be represented in JSON Schema")},Ac=(e,t,n,r)=>{D(e,t,n,r,"Function types\
 cannot be represented in JSON Schema")},Ar=(e,t,n,r)=>{D(e,t,n,r,"Transforms cannot be represented in JSON Schema")},Tc=(e,t,n,r)=>{D(e,t,n,r,"Map cannot be represented in JSON Schema")},Ec=(e,t,n,r)=>{
D(e,t,n,r,"Set cannot be represented in JSON Schema")},Tr=(e,t,n,r)=>{const o=n,i=e._zod.def,{minimum:s,maximum:u}=R(e);typeof s=="number"&&(o.minItems=s),typeof u=="number"&&(o.maxItems=u),o.type="ar\
ray",o.items=O(i.element,t,{...r,path:[...r.path,"items"]})};function Me(e){const t=e._zod.def;return t.type==="pipe"&&t.in._zod.traits.has("$ZodTransform")?Me(t.out):t.type==="catch"?Me(t.innerType):
e._zod.optin}const Er=(e,t,n,r)=>{const o=n,i=e._zod.def,s=i.shape;if(Object.getOwnPropertySymbols(s).length&&D(e,t,o,r,"Symbol keys cannot be represented in JSON Schema"))return;o.type="object",o.properties=
{};for(const d in s)(0,a.Vy)(o.properties,d,O(s[d],t,{...r,path:[...r.path,"properties",d]}));const f=[];for(const d of Object.keys(s)){const p=i.shape[d];(t.io==="input"?Me(p)===void 0:p._zod.optout===
void 0)&&f.push(d)}f.length>0&&(o.required=f),i.catchall?._zod.def.type==="never"?o.additionalProperties=!1:i.catchall?i.catchall&&(o.additionalProperties=O(i.catchall,t,{...r,path:[...r.path,"additio\
nalProperties"]})):t.io==="output"&&(o.additionalProperties=!1)},Nr=(e,t,n,r)=>{const o=e._zod.def,i=o.inclusive===!1,s=o.options.map((u,f)=>O(u,t,{...r,path:[...r.path,i?"oneOf":"anyOf",f]}));i?n.oneOf=
s:n.anyOf=s},Cr=(e,t,n,r)=>{const o=e._zod.def,i=O(o.left,t,{...r,path:[...r.path,"allOf",0]}),s=O(o.right,t,{...r,path:[...r.path,"allOf",1]}),u=d=>"allOf"in d&&Object.keys(d).length===1,f=[...u(i)?i.
allOf:[i],...u(s)?s.allOf:[s]];n.allOf=f,t.intersections.push(f)},jr=(e,t,n,r)=>{const o=n,i=e._zod.def;o.type="array";const s=t.target==="draft-2020-12"?"prefixItems":"items",u=t.target==="draft-2020\
-12"||t.target==="openapi-3.0"?"items":"additionalItems",f=i.items.map((z,$)=>O(z,t,{...r,path:[...r.path,s,$]})),d=i.rest?O(i.rest,t,{...r,path:[...r.path,u,...t.target==="openapi-3.0"?[i.items.length]:
[]]}):null;let p=i.items.length;for(;p>0;){const z=i.items[p-1];if(!(t.io==="input"?Me(z)!==void 0:z._zod.optout==="optional"))break;p--}const y=i.items.length,b=!i.rest;t.target==="draft-2020-12"?(o.
prefixItems=f,b?o.items=!1:d&&(o.items=d),p>0&&(o.minItems=p),b&&(o.maxItems=y)):t.target==="openapi-3.0"?(o.items={anyOf:f},d&&o.items.anyOf.push(d),p>0&&(o.minItems=p),b&&(o.maxItems=y)):(o.items=f,
b?o.additionalItems=!1:d&&(o.additionalItems=d),p>0&&(o.minItems=p),b&&(o.maxItems=y));const{minimum:g,maximum:v}=R(e);typeof g=="number"&&(o.minItems=g),typeof v=="number"&&(o.maxItems=v)};function Dt(e,t,n){
if(t.$ref){if(n.has(t))return t;n.add(t);const v=e.get(t)?.def;if(!v)return t;const z=Dt(e,v,n);return z===v?t:z}for(const v of["anyOf","oneOf"]){const z=t[v];if(!Array.isArray(z))continue;const $=z.map(
S=>Dt(e,S,n));$.some((S,re)=>S!==z[re])&&(t={...t,[v]:$})}const r=Array.isArray(t.type)?t.type:[t.type],o=!r.includes("string")&&r.some(v=>v==="number"||v==="integer"),i=t.enum??(t.const!==void 0?[t.const]:
void 0);if(!o&&!i?.some(v=>typeof v=="number"))return t;const{minimum:s,maximum:u,exclusiveMinimum:f,exclusiveMaximum:d,multipleOf:p,format:y,id:b,...g}=t;return g.enum?g.enum=g.enum.map(v=>typeof v==
"number"?String(v):v):typeof g.const=="number"&&(g.const=String(g.const)),o&&(g.type="string",i||(g.pattern=(r.includes("number")?Ce:fn).source)),g}const Mt=new WeakMap;function Nc(e){const t=new Map;
for(const r of e.seen.values())r.def&&!t.has(r.schema)&&t.set(r.schema,r);const n=new Map;for(const r of Mt.get(e)??[]){const o=e.seen.get(r),i=(o?.def??o?.schema)?.propertyNames;if(!i||i===!0||n.has(
i))continue;const s=Dt(t,i,new Set);s!==i&&n.set(i,s)}if(n.size)for(const r of e.seen.values())for(const o of[r.schema,r.def]){const i=o&&n.get(o.propertyNames);i&&(o.propertyNames=i)}}const Rr=(e,t,n,r)=>{
const o=n,i=e._zod.def;o.type="object";const s=i.keyType,u=R(s).patterns;if(i.mode==="loose"&&u&&u.size>0){const p=O(i.valueType,t,{...r,path:[...r.path,"patternProperties","*"]});o.patternProperties=
{};for(const y of u)(0,a.Vy)(o.patternProperties,br(y).source,p)}else{if(t.target==="draft-07"||t.target==="draft-2020-12"){o.propertyNames=O(i.keyType,t,{...r,path:[...r.path,"propertyNames"]});let p=Mt.
get(t);p||(p=[],Mt.set(t,p),t.deferred.push(()=>Nc(t))),p.push(e)}o.additionalProperties=O(i.valueType,t,{...r,path:[...r.path,"additionalProperties"]})}const f=s._zod.values,d=t.io==="input"&&Me(i.valueType)!==
void 0;if(f&&!i.partial&&!d){const p=[...f].filter(y=>typeof y=="string"||typeof y=="number");p.length>0&&(o.required=p.map(String))}},Dr=(e,t,n,r)=>{const o=e._zod.def,i=O(o.innerType,t,r),s=t.seen.get(
e);t.target==="openapi-3.0"?(s.ref=o.innerType,n.nullable=!0):n.anyOf=[i,{type:"null"}]},Mr=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType},Ft=Symbol();function Fr(e,t,n,r,o){
let i=!1;const s=JSON.stringify(e,(u,f)=>typeof f!="bigint"?f:(i=!0,null));return i?(D(t,n,r,o,"BigInt defaults cannot be represented in JSON Schema"),Ft):JSON.parse(s)}const Ur=(e,t,n,r)=>{const o=e.
_zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType;const s=Fr(o.defaultValue,e,t,n,r);s!==Ft&&(n.default=s)},Lr=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);
if(i.ref=o.innerType,t.io!=="input")return;const s=Fr(o.defaultValue,e,t,n,r);s!==Ft&&(n._prefault=s)},Br=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType;let s;
try{s=o.catchValue(void 0)}catch{D(e,t,n,r,"Dynamic catch values are not supported in JSON Schema");return}n.default=s},Jr=(e,t,n,r)=>{const o=e._zod.def,i=o.in._zod.traits.has("$ZodTransform"),s=t.io===
"input"?i?o.out:o.in:o.out;O(s,t,r);const u=t.seen.get(e);u.ref=s},Vr=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType,n.readOnly=!0},Cc=(e,t,n,r)=>{const o=e.
_zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType},Ut=(e,t,n,r)=>{const o=e._zod.def;O(o.innerType,t,r);const i=t.seen.get(e);i.ref=o.innerType},Kr={string:zr,number:wr,boolean:$r,bigint:kr,
symbol:wc,null:$c,undefined:kc,void:Zc,never:Zr,any:Sc,unknown:Sr,date:Ir,enum:Pr,literal:xr,nan:Ic,template_literal:Pc,file:xc,success:Oc,custom:Or,function:Ac,transform:Ar,map:Tc,set:Ec,array:Tr,object:Er,
union:Nr,intersection:Cr,tuple:jr,record:Rr,nullable:Dr,nonoptional:Mr,default:Ur,prefault:Lr,catch:Br,pipe:Jr,readonly:Vr,promise:Cc,optional:Ut,lazy:(e,t,n,r)=>{const o=e._zod.innerType;O(o,t,r);const i=t.
seen.get(e);i.ref=o}};function ff(e,t){if("_idmap"in e){const r=e,o=initializeContext({...t,processors:Kr}),i={};for(const f of r._idmap.entries()){const[d,p]=f;processSchema(p,o)}const s={},u={registry:r,
uri:t?.uri,defs:i};o.external=u;for(const f of r._idmap.entries()){const[d,p]=f;extractDefs(o,p),assignProp(s,d,finalize(o,p))}if(Object.keys(i).length>0){const f=o.target==="draft-2020-12"?"$defs":"d\
efinitions";s.__shared={[f]:i}}return{schemas:s}}const n=initializeContext({...t,processors:Kr});return processSchema(e,n),extractDefs(n,e),finalize(n,e)}const jc=()=>{const e={string:{unit:"character\
s",verb:"to have"},file:{unit:"bytes",verb:"to have"},array:{unit:"items",verb:"to have"},set:{unit:"items",verb:"to have"},map:{unit:"entries",verb:"to have"}};function t(i){return e[i]??null}const n={
regex:"input",email:"email address",url:"URL",emoji:"emoji",uuid:"UUID",uuidv4:"UUIDv4",uuidv6:"UUIDv6",nanoid:"nanoid",guid:"GUID",cuid:"cuid",cuid2:"cuid2",ulid:"ULID",xid:"XID",ksuid:"KSUID",datetime:"\
ISO datetime",date:"ISO date",time:"ISO time",duration:"ISO duration",ipv4:"IPv4 address",ipv6:"IPv6 address",mac:"MAC address",cidrv4:"IPv4 range",cidrv6:"IPv6 range",base64:"base64-encoded string",base64url:"\
base64url-encoded string",json_string:"JSON string",e164:"E.164 number",currency_code:"currency code",credit_card:"credit card number",iban:"IBAN",jwt:"JWT",template_literal:"input"},r={nan:"NaN"};function o(i,s){
return i==="number"&&typeof s=="number"&&!Number.isFinite(s)?String(s):r[i]??i}return i=>{switch(i.code){case"invalid_type":{const s=o(i.expected),u=a.GW(i.input),f=o(u,i.input);return`Invalid input: \
expected ${s}, received ${f}`}case"invalid_value":return i.values.length===1?`Invalid input: expected ${a.B7(i.values[0])}`:`Invalid option: expected one of ${a.jw(i.values,"|")}`;case"too_big":{const s=i.
exact?"exactly ":i.inclusive?"<=":"<",u=t(i.origin);return u?`Too big: expected ${i.origin??"value"} to have ${s}${i.maximum.toString()} ${u.unit??"elements"}`:`Too big: expected ${i.origin??"value"} \
to be ${s}${i.maximum.toString()}`}case"too_small":{const s=i.exact?"exactly ":i.inclusive?">=":">",u=t(i.origin);return u?`Too small: expected ${i.origin} to have ${s}${i.minimum.toString()} ${u.unit}`:
`Too small: expected ${i.origin} to be ${s}${i.minimum.toString()}`}case"invalid_format":{const s=i;return s.format==="starts_with"?`Invalid string: must start with "${s.prefix}"`:s.format==="ends_wit\
h"?`Invalid string: must end with "${s.suffix}"`:s.format==="includes"?`Invalid string: must include "${s.includes}"`:s.format==="regex"?`Invalid string: must match pattern ${s.pattern}`:`Invalid ${n[s.
format]??i.format}`}case"not_multiple_of":return`Invalid number: must be a multiple of ${i.divisor}`;case"unrecognized_keys":return`Unrecognized key${i.keys.length>1?"s":""}: ${a.jw(i.keys,", ")}`;case"\
invalid_key":return`Invalid key in ${i.origin}`;case"invalid_union":return i.options&&Array.isArray(i.options)&&i.options.length>0?`Invalid discriminator value. Expected ${i.options.map(u=>`'${u}'`).join(
" | ")}`:i.inclusive===!1?"Invalid input: more than one option matched":"Invalid input";case"invalid_element":return`Invalid value in ${i.origin}`;default:return"Invalid input"}}};function Rc(){return{
localeError:jc()}}function Dc(){const e=this._zod;return e.message??(e.message=JSON.stringify(e.def,a.k8,2)),e.message}function Mc(e){this._zod.message=e}const Fc={get:Dc,set:Mc,enumerable:!0,configurable:!0},
Lt={value:void 0,enumerable:!1},Wr=new WeakSet([Object.prototype,Error.prototype]),Gr=(e,t)=>{e.name="$ZodError",Lt.value=t,Object.defineProperty(e,"issues",Lt),Lt.value=void 0,Object.defineProperty(e,
"message",Fc);const n=Object.getPrototypeOf(e);Wr.has(n)||(Wr.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){const r=()=>this.message;return Object.defineProperty(this,
"toString",{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(this,"toString",{value:r,configurable:!0,writable:!0})}}))},Uc=(0,m.xI)("$ZodError",Gr),G=(0,m.xI)("$ZodError",Gr,void 0,
{Parent:Error});function Lc(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||(t==="__proto__"?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function Bc(e,t=n=>n.
message){const n={},r=[];for(const o of e.issues)o.path.length>0?Lc(n,o.path[0],()=>[]).push(t(o)):r.push(t(o));return{formErrors:r,fieldErrors:n}}function Jc(e,t=n=>n.message){const n={_errors:[]},r=(o,i=[])=>{
for(const s of o.issues)if(s.code==="invalid_union"&&s.errors.length)s.errors.map(u=>r({issues:u},[...i,...s.path]));else if(s.code==="invalid_key")r({issues:s.issues},[...i,...s.path]);else if(s.code===
"invalid_element")r({issues:s.issues},[...i,...s.path]);else{const u=[...i,...s.path];if(u.length===0)n._errors.push(t(s));else{let f=n,d=0;for(;d<u.length;){const p=u[d],y=d===u.length-1;if(p==="_err\
ors"){y&&f._errors.push(t(s)),d++;continue}Object.prototype.hasOwnProperty.call(f,p)||Object.defineProperty(f,p,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});const b=f[p];y&&b._errors.
push(t(s)),f=b,d++}}}};return r(e),n}function df(e,t=n=>n.message){const n={errors:[]},r=(o,i=[])=>{var s;for(const u of o.issues)if(u.code==="invalid_union"&&u.errors.length)u.errors.map(f=>r({issues:f},
[...i,...u.path]));else if(u.code==="invalid_key")r({issues:u.issues},[...i,...u.path]);else if(u.code==="invalid_element")r({issues:u.issues},[...i,...u.path]);else{const f=[...i,...u.path];if(f.length===
0){n.errors.push(t(u));continue}let d=n,p=0;for(;p<f.length;){const y=f[p],b=p===f.length-1;typeof y=="string"?(d.properties??(d.properties={}),Object.prototype.hasOwnProperty.call(d.properties,y)||Object.
defineProperty(d.properties,y,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),d=d.properties[y]):(d.items??(d.items=[]),(s=d.items)[y]??(s[y]={errors:[]}),d=d.items[y]),b&&d.errors.push(
t(u)),p++}}};return r(e),n}function Vc(e){const t=[],n=e.map(r=>typeof r=="object"?r.key:r);for(const r of n)typeof r=="number"?t.push(`[${r}]`):typeof r=="symbol"?t.push(`[${JSON.stringify(String(r))}\
]`):/[^\w$]/.test(r)?t.push(`[${JSON.stringify(r)}]`):(t.length&&t.push("."),t.push(r));return t.join("")}function pf(e){const t=[],n=[...e.issues].sort((r,o)=>(r.path??[]).length-(o.path??[]).length);
for(const r of n)t.push(`\u2716 ${r.message}`),r.path?.length&&t.push(`  \u2192 at ${Vc(r.path)}`);return t.join(`
`)}function it(e,t){return{callee:t?.callee??e,Err:t?.Err}}const st=e=>{const t=(n,r,o,i)=>{const s=o?{...o,async:!1}:{async:!1},u=n._zod.run({value:r,issues:[]},s);if(u instanceof Promise)throw new m.
GT;if(u.issues.length){const f=new(i?.Err??e)(u.issues.map(d=>a.iR(d,s,m.$W())));throw a.gx(f,i?.callee??t),f}return u.value};return t},mf=st(G),ct=e=>{const t=async(n,r,o,i)=>{const s=o?{...o,async:!0}:
{async:!0};let u=n._zod.run({value:r,issues:[]},s);if(u instanceof Promise&&(u=await u),u.issues.length){const f=new(i?.Err??e)(u.issues.map(d=>a.iR(d,s,m.$W())));throw a.gx(f,i?.callee??t),f}return u.
value};return t},hf=ct(G),ut=e=>(t,n,r)=>{const o=r?{...r,async:!1}:{async:!1},i=t._zod.run({value:n,issues:[]},o);if(i instanceof Promise)throw new m.GT;return i.issues.length?Hr(e,i.issues,o):{success:!0,
data:i.value}},_f=ut(G);function Hr(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(o=>a.iR(o,n,m.$W()))),t=void 0,n=void 0),r},set error(o){r=o,t=void 0,n=void 0}}}const at=e=>async(t,n,r)=>{
const o=r?{...r,async:!0}:{async:!0};let i=t._zod.run({value:n,issues:[]},o);return i instanceof Promise&&(i=await i),i.issues.length?Hr(e,i.issues,o):{success:!0,data:i.value}},yf=at(G),Kc=Symbol.for(
"zod.compile.invalid"),Wc=Symbol.for("zod.compile.fallback"),Gc=((e,t,n)=>{const r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==Kc)return!0;if(r.definite===!0&&n===void 0)return!1}return Hc(e,t,n)});
function Hc(e,t,n){const r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},o=e._zod.bag.fallbackRun;let i;if(o?(r[Wc]=!0,i=o({value:t,issues:[]},r)):i=e._zod.run({value:t,issues:[]},r),i instanceof
Promise)throw new m.GT;return i.issues.length===0}const Xc=async(e,t,n)=>{const r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};let o=e._zod.run({value:t,issues:[]},r);return o instanceof Promise&&
(o=await o),o.issues.length===0},Xr=e=>{const t=st(e),n=(r,o,i,s)=>{const u=i?{...i,direction:"backward"}:{direction:"backward"};return t(r,o,u,it(n,s))};return n},gf=Xr(G),Qr=e=>{const t=st(e),n=(r,o,i,s)=>t(
r,o,i,it(n,s));return n},vf=Qr(G),Yr=e=>{const t=ct(e),n=async(r,o,i,s)=>{const u=i?{...i,direction:"backward"}:{direction:"backward"};return await t(r,o,u,it(n,s))};return n},bf=Yr(G),qr=e=>{const t=ct(
e),n=async(r,o,i,s)=>await t(r,o,i,it(n,s));return n},zf=qr(G),eo=e=>(t,n,r)=>{const o=r?{...r,direction:"backward"}:{direction:"backward"};return ut(e)(t,n,o)},wf=eo(G),to=e=>(t,n,r)=>ut(e)(t,n,r),$f=to(
G),no=e=>async(t,n,r)=>{const o=r?{...r,direction:"backward"}:{direction:"backward"};return at(e)(t,n,o)},kf=no(G),ro=e=>async(t,n,r)=>at(e)(t,n,r),Zf=ro(G),oo=new WeakSet([Object.prototype,Error.prototype]);
function lt(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){const r=n(this);return Object.defineProperty(this,t,{value:r,configurable:!0,writable:!0}),r},set(r){Object.defineProperty(
this,t,{value:r,configurable:!0,writable:!0})}})}const Qc=(e,t)=>{Uc.init(e,t),e.name="ZodError";const n=Object.getPrototypeOf(e);oo.has(n)||(oo.add(n),lt(n,"format",r=>o=>Jc(r,o)),lt(n,"flatten",r=>o=>Bc(
r,o)),lt(n,"addIssue",r=>o=>{r.issues.push(o),r.message=JSON.stringify(r.issues,a.k8,2)}),lt(n,"addIssues",r=>o=>{r.issues.push(...o),r.message=JSON.stringify(r.issues,a.k8,2)}),Object.defineProperty(
n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},Sf=null,H=m.xI("ZodError",Qc,void 0,{Parent:Error}),Yc=st(H),qc=ct(H),eu=ut(H),tu=at(H),nu=Xr(H),ru=Qr(H),ou=Yr(H),iu=qr(
H),su=eo(H),cu=to(H),uu=no(H),au=ro(H);function lu(){m.cr.localeError||m.$W(Rc())}function Fe(){m.cr.memoizer||m.$W({memoizer:fe()})}const I=m.xI("ZodType",(e,t)=>(lu(),Z.init(e,t),e.def=t,e.type=t.type,
e),{check(...e){const t=this.def;return this.clone(a.zM(t,{checks:[...t.checks??[],...e.map(n=>typeof n=="function"?{_zod:{check:n,def:{check:"custom"},onattach:[]}}:n)]}),{parent:!0})},with(...e){return this.
check(...e)},clone(e,t){return a.o8(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(ua(e,t))},superRefine(e,t){return this.check(aa(e,t))},overwrite(e){
return this.check(Ze(e))},optional(){return Gt(this)},exactOptional(){return Bu(this)},nullable(){return Ht(this)},nullish(){return Gt(Ht(this))},nonoptional(e){return Hu(this,e)},array(){return dt(this)},
or(e){return Vt([this,e])},and(e){return Cu(this,e)},transform(e){return Mo(this,Co(e))},default(e){return Ku(this,e)},prefault(e){return Gu(this,e)},catch(e){return Yu(this,e)},pipe(e){return Mo(this,
e)},readonly(){return na(this)},describe(e){const t=this.clone();return ce.add(t,{description:e}),t},meta(...e){if(e.length===0)return ce.get(this);const t=this.clone();return ce.add(t,e[0]),t},isOptional(){
return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return a.jD(this,"~standard",{...Pn(this),
jsonSchema:{input:ot(this,"input"),output:ot(this,"output")}})},set"~standard"(e){a.qh(this,"~standard",e)},parse:function e(t,n){return Yc(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await qc(
this,t,n,{callee:e})},safeParse(e,t){return eu(this,e,t)},async safeParseAsync(e,t){return tu(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){a.qh(this,"spa",e)},validate(e,t){return Gc(this,
e,t)},validateAsync(e,t){return Xc(this,e,t)},encode:function e(t,n){return nu(this,t,n,{callee:e})},decode:function e(t,n){return ru(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await ou(
this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await iu(this,t,n,{callee:e})},safeEncode(e,t){return su(this,e,t)},safeDecode(e,t){return cu(this,e,t)},async safeEncodeAsync(e,t){return uu(
this,e,t)},async safeDecodeAsync(e,t){return au(this,e,t)},toJSONSchema(e){return gc(this,{})(e)},get description(){return ce.get(this)?.description},get _def(){return this._zod.def}}),io=m.xI("_ZodSt\
ring",(e,t)=>{Et.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>zr(e,n,r,o)},a.un({format:e=>R(e).format??null,minLength:e=>R(e).minimum??null,maxLength:e=>R(e).maximum??null},{regex(...e){return this.
check(qs(...e))},includes(...e){return this.check(nc(...e))},startsWith(...e){return this.check(rc(...e))},endsWith(...e){return this.check(oc(...e))},min(...e){return this.check(rt(...e))},max(...e){
return this.check(nr(...e))},length(...e){return this.check(rr(...e))},nonempty(...e){return this.check(rt(1,...e))},lowercase(e){return this.check(ec(e))},uppercase(e){return this.check(tc(e))},trim(){
return this.check(cc())},normalize(...e){return this.check(sc(...e))},toLowerCase(){return this.check(uc())},toUpperCase(){return this.check(ac())},slugify(){return this.check(lc())}})),so=m.xI("ZodSt\
ring",(e,t)=>{Et.init(e,t),io.init(e,t)},{email(e){return this.check(ws(co,e))},url(e){return this.check(Ps(Bt,e))},jwt(e){return this.check(Bs(ko,e))},emoji(e){return this.check(xs(ao,e))},guid(e){return this.
check($s(uo,e))},uuid(e){return this.check(ks(ye,e))},uuidv4(e){return this.check(Zs(ye,e))},uuidv6(e){return this.check(Ss(ye,e))},uuidv7(e){return this.check(Is(ye,e))},nanoid(e){return this.check(Os(
lo,e))},cuid(e){return this.check(As(fo,e))},cuid2(e){return this.check(Ts(po,e))},ulid(e){return this.check(Es(mo,e))},base64(e){return this.check(Fs(zo,e))},base64url(e){return this.check(Us(wo,e))},
xid(e){return this.check(Ns(ho,e))},ksuid(e){return this.check(Cs(_o,e))},ipv4(e){return this.check(js(yo,e))},ipv6(e){return this.check(Rs(go,e))},cidrv4(e){return this.check(Ds(vo,e))},cidrv6(e){return this.
check(Ms(bo,e))},e164(e){return this.check(Ls($o,e))},datetime(e){return this.check(Js(fu,e))},date(e){return this.check(Vs(du,e))},time(e){return this.check(Ks(pu,e))},duration(e){return this.check(Ws(
mu,e))}});function ft(e){return zs(so,e)}const A=m.xI("ZodStringFormat",(e,t)=>{x.init(e,t),io.init(e,t)}),fu=m.xI("ZodISODateTime",(e,t)=>{Zi.init(e,t),A.init(e,t)}),du=m.xI("ZodISODate",(e,t)=>{Si.init(
e,t),A.init(e,t)}),pu=m.xI("ZodISOTime",(e,t)=>{Ii.init(e,t),A.init(e,t)}),mu=m.xI("ZodISODuration",(e,t)=>{Pi.init(e,t),A.init(e,t)}),co=m.xI("ZodEmail",(e,t)=>{fi.init(e,t),A.init(e,t)});function If(e){
return core._email(co,e)}const uo=m.xI("ZodGUID",(e,t)=>{ai.init(e,t),A.init(e,t)});function Pf(e){return core._guid(uo,e)}const ye=m.xI("ZodUUID",(e,t)=>{li.init(e,t),A.init(e,t)});function xf(e){return core.
_uuid(ye,e)}function Of(e){return core._uuidv4(ye,e)}function Af(e){return core._uuidv6(ye,e)}function Tf(e){return core._uuidv7(ye,e)}const Bt=m.xI("ZodURL",(e,t)=>{yi.init(e,t),A.init(e,t)});function Ef(e){
return core._url(Bt,e)}function Nf(e){return core._url(Bt,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(e)})}const ao=m.xI("ZodEmoji",(e,t)=>{gi.init(e,t),A.init(e,t)});
function Cf(e){return core._emoji(ao,e)}const lo=m.xI("ZodNanoID",(e,t)=>{vi.init(e,t),A.init(e,t)});function jf(e){return core._nanoid(lo,e)}const fo=m.xI("ZodCUID",(e,t)=>{bi.init(e,t),A.init(e,t)});
function Rf(e){return core._cuid(fo,e)}const po=m.xI("ZodCUID2",(e,t)=>{zi.init(e,t),A.init(e,t)});function Df(e){return core._cuid2(po,e)}const mo=m.xI("ZodULID",(e,t)=>{wi.init(e,t),A.init(e,t)});function Mf(e){
return core._ulid(mo,e)}const ho=m.xI("ZodXID",(e,t)=>{$i.init(e,t),A.init(e,t)});function Ff(e){return core._xid(ho,e)}const _o=m.xI("ZodKSUID",(e,t)=>{ki.init(e,t),A.init(e,t)});function Uf(e){return core.
_ksuid(_o,e)}const yo=m.xI("ZodIPv4",(e,t)=>{xi.init(e,t),A.init(e,t)});function Lf(e){return core._ipv4(yo,e)}const hu=null;function Bf(e){return core._mac(hu,e)}const go=m.xI("ZodIPv6",(e,t)=>{Ai.init(
e,t),A.init(e,t)});function Jf(e){return core._ipv6(go,e)}const vo=m.xI("ZodCIDRv4",(e,t)=>{Ti.init(e,t),A.init(e,t)});function Vf(e){return core._cidrv4(vo,e)}const bo=m.xI("ZodCIDRv6",(e,t)=>{Ni.init(
e,t),A.init(e,t)});function Kf(e){return core._cidrv6(bo,e)}const zo=m.xI("ZodBase64",(e,t)=>{Ci.init(e,t),A.init(e,t)});function Wf(e){return core._base64(zo,e)}const wo=m.xI("ZodBase64URL",(e,t)=>{Ri.
init(e,t),A.init(e,t)});function Gf(e){return core._base64url(wo,e)}const $o=m.xI("ZodE164",(e,t)=>{Di.init(e,t),A.init(e,t)});function Hf(e){return core._e164($o,e)}const _u=null;function Xf(e){return core.
_creditCard(_u,e)}const yu=null;function Qf(e){return core._iban(yu,e)}const ko=m.xI("ZodJWT",(e,t)=>{Bi.init(e,t),A.init(e,t)});function Yf(e){return core._jwt(ko,e)}const Ue=null;function qf(e,t,n={}){
return core._stringFormat(Ue,e,t,n)}function ed(e){return core._stringFormat(Ue,"hostname",regexes.hostname,e)}function td(e){return core._stringFormat(Ue,"hex",regexes.hex,e)}function nd(e){return core.
_stringFormat(Ue,"currency_code",regexes.currencyCode,e)}function rd(e,t){const n=t?.enc??"hex",r=`${e}_${n}`,o=core.regexes[r];if(!o)throw new Error(`Unrecognized hash format: ${r}`);return core._stringFormat(
Ue,r,o,t)}const Zo=m.xI("ZodNumber",(e,t)=>{Cn.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>wr(e,n,r,o),e.isFinite=!0},a.un({minValue:e=>{const{minimum:t,exclusiveMinimum:n}=R(e);return Math.
max(t??Number.NEGATIVE_INFINITY,n??Number.NEGATIVE_INFINITY)},maxValue:e=>{const{maximum:t,exclusiveMaximum:n}=R(e);return Math.min(t??Number.POSITIVE_INFINITY,n??Number.POSITIVE_INFINITY)},isInt:e=>{
const{isInt:t,multipleOf:n}=R(e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>R(e).format??null},{gt(e,t){return this.check(Re(e,t))},gte(e,t){return this.check(_e(e,t))},min(e,t){return this.
check(_e(e,t))},lt(e,t){return this.check(je(e,t))},lte(e,t){return this.check(he(e,t))},max(e,t){return this.check(he(e,t))},int(e){return this.check(Io(e))},safe(e){return this.check(Io(e))},positive(e){
return this.check(Re(0,e))},nonnegative(e){return this.check(_e(0,e))},negative(e){return this.check(je(0,e))},nonpositive(e){return this.check(he(0,e))},multipleOf(e,t){return this.check(jt(e,t))},step(e,t){
return this.check(jt(e,t))},finite(){return this}}));function So(e){return Gs(Zo,e)}const Le=m.xI("ZodNumberFormat",(e,t)=>{Ji.init(e,t),Zo.init(e,t)});function Io(e){return Hs(Le,e)}function od(e){return core.
_float32(Le,e)}function id(e){return core._float64(Le,e)}function sd(e){return core._int32(Le,e)}function cd(e){return core._uint32(Le,e)}const Po=m.xI("ZodBoolean",(e,t)=>{Vi.init(e,t),I.init(e,t),e.
_zod.processJSONSchema=(n,r,o)=>$r(e,n,r,o)});function xo(e){return Xs(Po,e)}const gu=m.xI("ZodBigInt",(e,t)=>{Ki.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>kr(e,n,r,o)},a.un({minValue:e=>R(
e).minimum??null,maxValue:e=>R(e).maximum??null,format:e=>R(e).format??null},{gte(e,t){return this.check(_e(e,t))},min(e,t){return this.check(_e(e,t))},gt(e,t){return this.check(Re(e,t))},lt(e,t){return this.
check(je(e,t))},lte(e,t){return this.check(he(e,t))},max(e,t){return this.check(he(e,t))},positive(e){return this.check(Re(BigInt(0),e))},negative(e){return this.check(je(BigInt(0),e))},nonpositive(e){
return this.check(he(BigInt(0),e))},nonnegative(e){return this.check(_e(BigInt(0),e))},multipleOf(e,t){return this.check(jt(e,t))}}));function ud(e){return core._bigint(gu,e)}const Oo=null;function ad(e){
return core._int64(Oo,e)}function ld(e){return core._uint64(Oo,e)}const vu=null;function fd(e){return core._symbol(vu,e)}const bu=null;function dd(e){return core._undefined(bu,e)}const zu=null;function wu(e){
return core._null(zu,e)}const $u=null;function pd(){return core._any($u)}const ku=m.xI("ZodUnknown",(e,t)=>{Wi.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Sr(e,n,r,o)});function Be(){return Qs(
ku)}const Zu=m.xI("ZodNever",(e,t)=>{Gi.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Zr(e,n,r,o)});function Ao(e){return Ys(Zu,e)}const Su=null;function md(e){return core._void(Su,e)}const Iu=m.
xI("ZodDate",(e,t)=>{Hi.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ir(e,n,r,o),e.min=(n,r)=>e.check(_e(n,r)),e.max=(n,r)=>e.check(he(n,r))},a.un({minDate:e=>{const{minimum:t}=R(e);return t?
new Date(t):null},maxDate:e=>{const{maximum:t}=R(e);return t?new Date(t):null}},{}));function hd(e){return core._date(Iu,e)}const Pu=m.xI("ZodArray",(e,t)=>{Fe(),Yi.init(e,t),I.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Tr(e,n,r,o),e.element=t.element},{min(e,t){return this.check(rt(e,t))},nonempty(e){return this.check(rt(1,e))},max(e,t){return this.check(nr(e,t))},length(e,t){return this.check(rr(e,t))},unwrap(){
return this.element}});function dt(e,t){return fc(Pu,e,t)}function _d(e){const t=e._zod.def.shape;return Kt(Object.keys(t))}const Jt=m.xI("ZodObject",(e,t)=>{Fe(),ts.init(e,t),I.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Er(e,n,r,o),a.X(e,"shape",n=>n._zod.def.shape,!1)},{keyof(){return Kt(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(a.zM(this._zod.def,{catchall:e}))},passthrough(){return this.
clone(a.zM(this._zod.def,{catchall:Be()}))},loose(){return this.clone(a.zM(this._zod.def,{catchall:Be()}))},strict(){return this.clone(a.zM(this._zod.def,{catchall:Ao()}))},strip(){return this.clone(a.
zM(this._zod.def,{catchall:void 0}))},extend(e){return a.X$(this,e)},safeExtend(e){return a.W0(this,e)},merge(e){return a.h1(this,e)},pick(e){return a.Up(this,e)},omit(e){return a.cJ(this,e)},partial(...e){
return a.OH(Wt,this,e[0])},exactPartial(...e){return a.OH(jo,this,e[0],"exactPartial")},required(...e){return a.mw(Ro,this,e[0])}});function xu(e,t){const n={type:"object",shape:e??{},...a.A2(t)};return new Jt(
n)}function Ou(e,t){return new Jt({type:"object",shape:e,catchall:Ao(),...a.A2(t)})}function yd(e,t){return new Jt({type:"object",shape:e,catchall:Be(),...util.normalizeParams(t)})}const To=m.xI("ZodU\
nion",(e,t)=>{Fn.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Nr(e,n,r,o),e.options=t.options});function Vt(e,t){return new To({type:"union",options:e,...a.A2(t)})}const Au=null;function gd(e,t){
return new Au({type:"union",options:e,inclusive:!1,...util.normalizeParams(t)})}const Tu=m.xI("ZodDiscriminatedUnion",(e,t)=>{To.init(e,t),ns.init(e,t)});function Eu(e,t,n){return new Tu({type:"union",
options:t,discriminator:e,...a.A2(n)})}const Nu=m.xI("ZodIntersection",(e,t)=>{rs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Cr(e,n,r,o)});function Cu(e,t){return new Nu({type:"intersecti\
on",left:e,right:t})}const ju=m.xI("ZodTuple",(e,t)=>{Fe(),os.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>jr(e,n,r,o)},{rest(e){return this.clone({...this._zod.def,rest:e})},partial(){const e=this.
_zod.def;if(e.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return this.clone({...e,items:e.items.map(t=>new Wt({type:"optional",innerType:t}))})}});
function Eo(e,t,n){const r=t instanceof Z,o=r?n:t,i=r?t:null;return new ju({type:"tuple",items:e,rest:i,...a.A2(o)})}const pt=m.xI("ZodRecord",(e,t)=>{Fe(),is.init(e,t),I.init(e,t),e._zod.processJSONSchema=
(n,r,o)=>Rr(e,n,r,o),e.keyType=t.keyType,e.valueType=t.valueType});function No(e,t,n){return!t||!t._zod?new pt({type:"record",keyType:ft(),valueType:e,...a.A2(t)}):new pt({type:"record",keyType:e,valueType:t,
...a.A2(n)})}function vd(e,t,n){return new pt({type:"record",keyType:e,valueType:t,...util.normalizeParams(n),partial:!0})}function bd(e,t,n){return new pt({type:"record",keyType:e,valueType:t,mode:"l\
oose",...util.normalizeParams(n)})}const Ru=null;function zd(e,t,n){return new Ru({type:"map",keyType:e,valueType:t,...util.normalizeParams(n)})}const Du=null;function wd(e,t){return new Du({type:"set",
valueType:e,...util.normalizeParams(t)})}const mt=m.xI("ZodEnum",(e,t)=>{ss.init(e,t),I.init(e,t),e._zod.processJSONSchema=(r,o,i)=>Pr(e,r,o,i),e.enum=t.entries,e.options=[...e._zod.values];const n=new Set(
Object.keys(t.entries));e.extract=(r,o)=>{const i={};for(const s of r)if(n.has(s))i[s]=t.entries[s];else throw new Error(`Key ${s} not found in enum`);return new mt({...t,checks:[],...a.A2(o),entries:i})},
e.exclude=(r,o)=>{const i={...t.entries};for(const s of r)if(n.has(s))delete i[s];else throw new Error(`Key ${s} not found in enum`);return new mt({...t,checks:[],...a.A2(o),entries:i})}});function Kt(e,t){
const n=Array.isArray(e)?Object.fromEntries(e.map(r=>[r,r])):e;return new mt({type:"enum",entries:n,...a.A2(t)})}function $d(e,t){return new mt({type:"enum",entries:e,...util.normalizeParams(t)})}const Mu=m.
xI("ZodLiteral",(e,t)=>{cs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>xr(e,n,r,o),e.values=new Set(t.values),Object.defineProperty(e,"value",{get(){if(t.values.length>1)throw new Error("T\
his schema contains multiple valid literal values. Use `.values` instead.");return t.values[0]}})});function Fu(e,t){return new Mu({type:"literal",values:Array.isArray(e)?e:[e],...a.A2(t)})}const Uu=null;
function kd(e){return core._file(Uu,e)}const Lu=m.xI("ZodTransform",(e,t)=>{Fe(),us.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ar(e,n,r,o),e._zod.parse=(n,r)=>{if(r.direction==="backward")
throw new m.cV(e.constructor.name);n.addIssue=i=>{if(typeof i=="string")n.issues.push(a.sn(i,n.value,t));else{const s=i;s.fatal&&(s.continue=!1),s.code??(s.code="custom"),"input"in s||(s.input=n.value),
s.inst??(s.inst=e),n.issues.push(a.sn(s))}};const o=t.transform(n.value,n);return o instanceof Promise?o.then(i=>(n.value=i,n)):(n.value=o,n)}});function Co(e){return new Lu({type:"transform",transform:e})}
const Wt=m.xI("ZodOptional",(e,t)=>{Wn.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ut(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Gt(e){return new Wt({type:"optional",innerType:e})}
const jo=m.xI("ZodExactOptional",(e,t)=>{as.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ut(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Bu(e){return new jo({type:"optional",innerType:e})}
const Ju=m.xI("ZodNullable",(e,t)=>{ls.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Dr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Ht(e){return new Ju({type:"nullable",innerType:e})}
function Zd(e){return Gt(Ht(e))}const Vu=m.xI("ZodDefault",(e,t)=>{fs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Ur(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap});function Ku(e,t){
return new Vu({type:"default",innerType:e,get defaultValue(){return typeof t=="function"?t():a.yG(t)}})}const Wu=m.xI("ZodPrefault",(e,t)=>{ds.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Lr(
e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Gu(e,t){return new Wu({type:"prefault",innerType:e,get defaultValue(){return typeof t=="function"?t():a.yG(t)}})}const Ro=m.xI("ZodNonOptional",(e,t)=>{
ps.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Mr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function Hu(e,t){return new Ro({type:"nonoptional",innerType:e,...a.A2(t)})}const Xu=null;function Sd(e){
return new Xu({type:"success",innerType:e})}const Qu=m.xI("ZodCatch",(e,t)=>{ms.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Br(e,n,r,o),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap});
function Yu(e,t){return new Qu({type:"catch",innerType:e,catchValue:typeof t=="function"?t:a.SS(t)})}const qu=null;function Id(e){return core._nan(qu,e)}const Do=m.xI("ZodPipe",(e,t)=>{Qn.init(e,t),I.
init(e,t),e._zod.processJSONSchema=(n,r,o)=>Jr(e,n,r,o),e.in=t.in,e.out=t.out});function Mo(e,t){return new Do({type:"pipe",in:e,out:t})}const Xt=null;function Pd(e,t,n){return new Xt({type:"pipe",in:e,
out:t,transform:n.decode,reverseTransform:n.encode})}function xd(e){const t=e._zod.def;return new Xt({type:"pipe",in:t.out,out:t.in,transform:t.reverseTransform,reverseTransform:t.transform})}const ea=m.
xI("ZodPreprocess",(e,t)=>{Do.init(e,t),hs.init(e,t)}),ta=m.xI("ZodReadonly",(e,t)=>{_s.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Vr(e,n,r,o),e.unwrap=()=>e._zod.def.innerType});function na(e){
return new ta({type:"readonly",innerType:e})}const ra=null;function Od(e,t){return new ra({type:"template_literal",parts:e,...util.normalizeParams(t)})}const oa=null;function ia(e){return new oa({type:"\
lazy",getter:e})}const sa=null;function Ad(e){return new sa({type:"promise",innerType:e})}const ca=null;function Td(e){return new ca({type:"function",input:Array.isArray(e?.input)?Eo(e?.input):e?.input??
dt(Be()),output:e?.output??Be()})}const Qt=m.xI("ZodCustom",(e,t)=>{gs.init(e,t),I.init(e,t),e._zod.processJSONSchema=(n,r,o)=>Or(e,n,r,o)});function Ed(e){const t=new core.$ZodCheck({check:"custom"});
return t._zod.check=e,t}function Nd(e,t){return core._custom(Qt,e??(()=>!0),t)}function ua(e,t={}){return dc(Qt,e,t)}function aa(e,t){return pc(e,t)}const Cd=hc,jd=_c,la=m.xI("ZodInstanceOf",(e,t)=>{Qt.
init(e,t)},{properties(e,t){return this.check(ic(e,t))}});function Rd(e,t={}){const n=new la({type:"custom",check:"custom",fn:r=>r instanceof e,abort:!0,...util.normalizeParams(t)});return n._zod.bag.
Class=e,n._zod.check=r=>{r.value instanceof e||r.issues.push({code:"invalid_type",expected:e.name,input:r.value,inst:n,path:[...n._zod.def.path??[]]})},n}const Dd=(...e)=>core._stringbool({Codec:Xt,Boolean:Po,
String:so},...e);function Md(e){const t=ia(()=>Vt([ft(e),So(),xo(),wu(),dt(t),No(ft(),t)]));return t}function fa(e,t){return new ea({type:"pipe",in:Co(e),out:t})}}),88532:((q,F,B)=>{B.d(F,{$W:()=>te,GT:()=>ee,
cV:()=>ae,cr:()=>X,tm:()=>Ke,xI:()=>$e});var m=B(54723),a;const Ke=Object.freeze({status:"aborted"}),ue={value:void 0,enumerable:!1};let we="captureStackTrace"in Error?Error:null;function Pe(j){const Q=we;
if(Q){const le=Q.stackTraceLimit;if(typeof le=="number"){try{Q.stackTraceLimit=0}catch{return we=null,new j}try{return new j}finally{Q.stackTraceLimit=le}}}return new j}function $e(j,Q,le,W){const ge={};
function Oe(T){this.def=T,this.constr=M,this.traits=new Set}Oe.prototype=ge;const fe=le,de=fe&&new WeakSet;function J(T,E){if(T._zod){if(T._zod.traits.has(j))return}else{ue.value=new Oe(E);try{Object.
defineProperty(T,"_zod",ue)}finally{ue.value=void 0}}if(T._zod.traits.add(j),Q(T,E),de){const V=Object.getPrototypeOf(T),Ae=T._zod.constr.prototype;let pe=V;for(;pe&&pe!==Ae;)pe=Object.getPrototypeOf(
pe);const me=pe??V;de.has(me)||(de.add(me),(0,m.ol)(me,fe))}const ie=M.prototype;for(const V in ie)Object.prototype.hasOwnProperty.call(ie,V)&&(V in T||(T[V]=ie[V].bind(T)))}const ke=W?.Parent??Object;
class ve extends ke{}Object.defineProperty(ve,"name",{value:j});function M(T){const E=W?.Parent?Pe(ve):this;J(E,T);const ie=E._zod.deferred;if(ie){for(const Ae of ie)Ae();E._zod.deferred=void 0}const V=globalThis.
__zod_globalConfig?.postProcessor;return V&&V(E),E}return Object.defineProperty(M,"init",{value:J}),Object.defineProperty(M,Symbol.hasInstance,{value:T=>W?.Parent&&T instanceof W.Parent?!0:T?._zod?.traits?.
has(j)}),Object.defineProperty(M,"name",{value:j}),M}const xe=null;class ee extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}}class ae extends Error{constructor(Q){
super(`Encountered unidirectional transform during encode: ${Q}`),this.name="ZodEncodeError"}}(a=globalThis).__zod_globalConfig??(a.__zod_globalConfig={});const X=globalThis.__zod_globalConfig;function te(j){
return j&&Object.assign(X,j),X}}),54723:((q,F,B)=>{B.d(F,{A2:()=>yt,B7:()=>Ge,GW:()=>pn,Gv:()=>We,LG:()=>le,MO:()=>de,NM:()=>gt,NR:()=>bt,O7:()=>xt,OH:()=>He,PO:()=>te,QH:()=>Zt,Qd:()=>Te,Rc:()=>dn,SS:()=>Zn,
UQ:()=>me,Up:()=>cn,Vy:()=>fe,W0:()=>un,X:()=>kn,X$:()=>wt,Yv:()=>tn,cJ:()=>zt,cl:()=>j,d3:()=>ln,gx:()=>nn,h1:()=>an,hI:()=>ht,hi:()=>It,iR:()=>Pt,jD:()=>gn,jw:()=>ee,k8:()=>ae,lQ:()=>St,mw:()=>kt,o8:()=>ne,
ol:()=>yn,p6:()=>Q,qQ:()=>on,qh:()=>ze,rL:()=>Ne,sD:()=>_t,sn:()=>Ot,un:()=>vn,v5:()=>$n,w5:()=>xe,yG:()=>rn,zH:()=>vt,zM:()=>E});var m=B(88532);function a(c){return c}function Ke(c){return c}function ue(){
return c=>c}function we(c){}function Pe(c){throw new Error("Unexpected value in exhaustive check")}function $e(c){}function xe(c){const l=Object.values(c).filter(_=>typeof _=="number");return Object.entries(
c).filter(([_,w])=>l.indexOf(+_)===-1).map(([_,w])=>w)}function ee(c,l="|"){return c.map(h=>Ge(h)).join(l)}function ae(c,l){return typeof l=="bigint"?l.toString():l}class X{constructor(l){this._getter=
l,this._value=void 0}get value(){const l=this._getter;return l!==void 0&&(this._value=l(),this._getter=void 0),this._value}}function te(c){return new X(c)}function j(c){return c==null}function Q(c){const l=c.
startsWith("^")?1:0,h=c.endsWith("$")?c.length-1:c.length;return c.slice(l,h)}function le(c,l){const h=c/l,_=Math.round(h),w=4*Number.EPSILON*Math.max(Math.abs(h),1);return Math.abs(h-_)<w?0:h-_}const W=null;
function ge(c,l,h){let _;Object.defineProperty(c,l,{get(){if(_!==W)return _===void 0&&(_=W,_=h()),_},set(w){Object.defineProperty(c,l,{value:w})},configurable:!0})}function Oe(c){return Object.create(
Object.getPrototypeOf(c),Object.getOwnPropertyDescriptors(c))}function fe(c,l,h){Object.defineProperty(c,l,{value:h,writable:!0,enumerable:!0,configurable:!0})}function de(c){const l=Object.getOwnPropertyDescriptor(
c,"shape");return l?.get?l.get.raw:l?.value}function J(c){return de(c._zod.def)??c._zod.def.shape}function ke(c,l,h){Object.defineProperty(c,l,{get(){const _=h();return fe(this,l,_),_},enumerable:!0,configurable:!0})}
function ve(c,l,h){l in c?fe(c,l,h):c[l]=h}function M(c,l,h,_){const w=J(l);for(const k of h){const K=Object.getOwnPropertyDescriptor(w,k);K.enumerable&&(K.get?ke(c,k,()=>{const U=l._zod.def.shape[k];
return _?_(U,k):U}):ve(c,k,_?_(K.value,k):K.value))}}function T(c,l){for(const h of Reflect.ownKeys(l)){const _=Object.getOwnPropertyDescriptor(l,h);_.enumerable&&(_.get?ke(c,h,()=>l[h]):ve(c,h,_.value))}}
function E(...c){const l={};for(const h of c){const _=Object.getOwnPropertyDescriptors(h);Object.assign(l,_)}return Object.defineProperties({},l)}function ie(c){return E(c._zod.def)}function V(c,l){return l?
l.reduce((h,_)=>h?.[_],c):c}function Ae(c){const l=Object.keys(c),h=l.map(_=>c[_]);return Promise.all(h).then(_=>{const w={};for(let k=0;k<l.length;k++)w[l[k]]=_[k];return w})}function pe(c=10){const l="\
abcdefghijklmnopqrstuvwxyz";let h="";for(let _=0;_<c;_++)h+=l[Math.floor(Math.random()*l.length)];return h}function me(c){return JSON.stringify(c)}function tn(c){return c.toLowerCase().trim().replace(
/[^\w\s-]/g,"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}const nn="captureStackTrace"in Error?Error.captureStackTrace:(...c)=>{};function We(c){return typeof c=="object"&&c!==null&&!Array.isArray(
c)}const ht=te(()=>{if(m.cr.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{const c=Function;return new c(""),!0}catch{return!1}});function Te(c){if(We(c)===!1)
return!1;const l=c.constructor;if(l===void 0||typeof l!="function")return!0;const h=l.prototype;return!(We(h)===!1||Object.prototype.hasOwnProperty.call(h,"isPrototypeOf")===!1)}function rn(c){return Te(
c)?{...c}:Array.isArray(c)?[...c]:c instanceof Map?new Map(c):c instanceof Set?new Set(c):c}function Lo(c){let l=0;for(const h in c)Object.prototype.hasOwnProperty.call(c,h)&&l++;return l}const Bo=c=>{
const l=typeof c;switch(l){case"undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(c)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"\
bigint":return"bigint";case"symbol":return"symbol";case"object":return Array.isArray(c)?"array":c===null?"null":c.then&&typeof c.then=="function"&&c.catch&&typeof c.catch=="function"?"promise":typeof Map<
"u"&&c instanceof Map?"map":typeof Set<"u"&&c instanceof Set?"set":typeof Date<"u"&&c instanceof Date?"date":typeof File<"u"&&c instanceof File?"file":"object";default:throw new Error(`Unknown data ty\
pe: ${l}`)}},on=new Set(["string","number","symbol"]),sn=new Set(["string","number","bigint","boolean","symbol","undefined"]);function _t(c){return c.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function ne(c,l,h){
const _=new c._zod.constr(l??c._zod.def);return(!l||h?.parent)&&(_._zod.parent=c),_}function yt(c){const l=c;if(!l)return{};if(typeof l=="string")return{error:()=>l};if(l?.message!==void 0){if(l?.error!==
void 0)throw new Error("Cannot specify both `message` and `error` params");l.error=l.message}return delete l.message,typeof l.error=="string"?{...l,error:()=>l.error}:l}function Jo(c){let l;return new Proxy(
{},{get(h,_,w){return l??(l=c()),Reflect.get(l,_,w)},set(h,_,w,k){return l??(l=c()),Reflect.set(l,_,w,k)},has(h,_){return l??(l=c()),Reflect.has(l,_)},deleteProperty(h,_){return l??(l=c()),Reflect.deleteProperty(
l,_)},ownKeys(h){return l??(l=c()),Reflect.ownKeys(l)},getOwnPropertyDescriptor(h,_){return l??(l=c()),Reflect.getOwnPropertyDescriptor(l,_)},defineProperty(h,_,w){return l??(l=c()),Reflect.defineProperty(
l,_,w)}})}function Ge(c){return typeof c=="bigint"?c.toString()+"n":typeof c=="string"?`"${c}"`:`${c}`}function gt(c){return Object.keys(c).filter(l=>c[l]._zod.optin!==void 0&&c[l]._zod.optout==="opti\
onal")}const vt={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,
Number.MAX_VALUE]},bt={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function cn(c,l){const h=c._zod.def,_=h.checks;if(_&&_.length>
0)throw new Error(".pick() cannot be used on object schemas containing refinements");const k={};return M(k,c,Ee(c,l)),ne(c,E(h,{shape:k,checks:[]}))}function Ee(c,l){const h=J(c),_=[];for(const w of Reflect.
ownKeys(l)){if(!Object.getOwnPropertyDescriptor(h,w)?.enumerable)throw new Error(`Unrecognized key: "${String(w)}"`);l[w]&&_.push(w)}return _}function zt(c,l){const h=c._zod.def,_=h.checks;if(_&&_.length>
0)throw new Error(".omit() cannot be used on object schemas containing refinements");const k=new Set(Ee(c,l)),K={};return M(K,c,Reflect.ownKeys(J(c)).filter(U=>!k.has(U))),ne(c,E(h,{shape:K,checks:[]}))}
function wt(c,l){if(!Te(l))throw new Error("Invalid input to extend: expected a plain object");const h=c._zod.def.checks;if(h&&h.length>0){const w=J(c);for(const k of Reflect.ownKeys(l))if(Object.getOwnPropertyDescriptor(
w,k)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return ne(c,E(c._zod.def,{shape:$t(c,l)}))}function $t(c,l){const h={};return M(
h,c,Reflect.ownKeys(J(c))),T(h,l),h}function un(c,l){if(!Te(l))throw new Error("Invalid input to safeExtend: expected a plain object");return ne(c,E(c._zod.def,{shape:$t(c,l)}))}function an(c,l){if(!l?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(c._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");const h={};M(h,c,Reflect.ownKeys(J(c))),M(h,l,Reflect.ownKeys(J(l)));const _=E(c._zod.def,{shape:h,get catchall(){return l._zod.def.catchall},
checks:l._zod.def.checks??[]});return ne(c,_)}function He(c,l,h,_="partial"){const k=l._zod.def.checks;if(k&&k.length>0)throw new Error(`.${_}() cannot be used on object schemas containing refinements`);
const U=h?new Set(Ee(l,h)):void 0,Y={};return M(Y,l,Reflect.ownKeys(J(l)),c&&((At,Tt)=>U&&!U.has(Tt)?At:new c({type:"optional",innerType:At}))),ne(l,E(l._zod.def,{shape:Y,checks:[]}))}function kt(c,l,h){
const _=h?new Set(Ee(l,h)):void 0,w={};return M(w,l,Reflect.ownKeys(J(l)),(k,K)=>_&&!_.has(K)?k:new c({type:"nonoptional",innerType:k})),ne(l,E(l._zod.def,{shape:w}))}function Zt(c,l=0){if(c.aborted===
!0)return!0;for(let h=l;h<c.issues.length;h++)if(c.issues[h]?.continue!==!0)return!0;return!1}function Ne(c,l=0){if(c.aborted===!0)return!0;for(let h=l;h<c.issues.length;h++)if(c.issues[h]?.continue===
!1)return!0;return!1}function St(c,l){return l.map(h=>{var _;return(_=h).path??(_.path=[]),h.path.unshift(c),h})}function be(c){return typeof c=="string"?c:c?.message}function It(c){const l=[];for(const h of c??
[]){const _=h._zod.def;if(!/_(length|size)$|_equals$/.test(_.check))break;const w=_.maximum??_.length??_.size;w>=0&&l.push([w,h])}return l}function ln(c,l,h){var _;for(let w=l;w<c.length;w++)(_=c[w]).
schema??(_.schema=h)}function Pt(c,l,h){var _;const w=c.inst?._zod?.traits;w?.has("$ZodType")&&(w.has("$ZodCheck")?(_=c).schema??(_.schema=c.inst):c.schema=c.inst);const k=c.schema!==c.inst?c.schema?.
_zod.def?.error:void 0,K=c.message?c.message:be(c.inst?._zod.def?.error?.(c))??be(k?.(c))??be(l?.error?.(c))??be(h.customError?.(c))??be(h.localeError?.(c))??"Invalid input",U={};for(const Y of Object.
keys(c))Y==="inst"||Y==="schema"||Y==="continue"||Y==="input"||Y==="__proto__"||(U[Y]=c[Y]);return U.path??(U.path=[]),U.message=K,l?.reportInput&&(U.input=c.input),U}function fn(c){return c instanceof
Set?"set":c instanceof Map?"map":c instanceof File?"file":"unknown"}const Ce=/[\uD800-\uDBFF]/;function xt(c){const l=c.length;if(!Ce.test(c))return l;let h=l;for(let _=0;_<l-1;_++)(c.charCodeAt(_)&64512)===
55296&&(c.charCodeAt(_+1)&64512)===56320&&(h--,_++);return h}function dn(c){return Array.isArray(c)?"array":typeof c=="string"?"string":"unknown"}function pn(c){const l=typeof c;switch(l){case"number":
return Number.isNaN(c)?"nan":"number";case"object":{if(c===null)return"null";if(Array.isArray(c))return"array";const h=c;if(h&&Object.getPrototypeOf(h)!==Object.prototype&&"constructor"in h&&h.constructor)
return h.constructor.name}}return l}function Ot(...c){const[l,h,_]=c;return typeof l=="string"?{message:l,code:"custom",input:h,inst:_}:{...l}}function mn(c){return Object.entries(c).filter(([l,h])=>Number.
isNaN(Number.parseInt(l,10))).map(l=>l[1])}function hn(c){const l=atob(c),h=new Uint8Array(l.length);for(let _=0;_<l.length;_++)h[_]=l.charCodeAt(_);return h}function _n(c){let l="";for(let h=0;h<c.length;h++)
l+=String.fromCharCode(c[h]);return btoa(l)}function Vo(c){const l=c.replace(/-/g,"+").replace(/_/g,"/"),h="=".repeat((4-l.length%4)%4);return hn(l+h)}function Ko(c){return _n(c).replace(/\+/g,"-").replace(
/\//g,"_").replace(/=/g,"")}function Wo(c){const l=c.replace(/^0x/,"");if(l.length%2!==0)throw new Error("Invalid hex string length");const h=new Uint8Array(l.length/2);for(let _=0;_<l.length;_+=2)h[_/
2]=Number.parseInt(l.slice(_,_+2),16);return h}function Go(c){return Array.from(c).map(l=>l.toString(16).padStart(2,"0")).join("")}class Ho{constructor(...l){}}function yn(c,l){for(const h in l){const _=Object.
getOwnPropertyDescriptor(l,h);_.get?Object.defineProperty(c,h,{..._,enumerable:!1}):bn(c,h,_.value)}}function ze(c,l,h,_=!0){return Object.defineProperty(c,l,{configurable:!0,writable:!0,enumerable:_,
value:h}),h}function gn(c,l,h){return ze(c,l,h,!1)}function vn(c,l){for(const h in c){const _=c[h];Object.defineProperty(l,h,{configurable:!0,enumerable:!0,get(){return ze(this,h,_(this))},set(w){ze(this,
h,w)}})}return l}function bn(c,l,h){Object.defineProperty(c,l,{configurable:!0,get(){return this==null?h:ze(this,l,h.bind(this))},set(_){ze(this,l,_)}})}function zn(c,l){const h=Object.getPrototypeOf(
c);return l in h?void 0:h}let Xe,se=!1;const wn={configurable:!0,get(){se=!0}};function $n(c,l,h){const _=Object.getPrototypeOf(c._zod);if(l in _&&Xe!==c._zod){Xe=void 0;return}Xe=c._zod,Object.defineProperty(
_,l,{configurable:!0,get(){Object.defineProperty(this,l,wn);const w=se;se=!1;try{const k=h(this);return se?delete this[l]:Object.defineProperty(this,l,{configurable:!0,writable:!0,value:k}),se=se||w,k}catch(k){
throw delete this[l],se=se||w,k}},set(w){Object.defineProperty(this,l,{configurable:!0,writable:!0,value:w})}})}function kn(c,l,h,_){const w=zn(c,l);w&&Object.defineProperty(w,l,{configurable:!0,get(){
const k={configurable:!0,writable:!0,enumerable:_,value:void 0};return Object.defineProperty(this,l,k),k.value=h(this),Object.defineProperty(this,l,k),k.value},set(k){Object.defineProperty(this,l,{configurable:!0,
writable:!0,enumerable:_,value:k})}})}const N="~constantCatch";function Zn(c){const l=()=>c;return l[N]=!0,l}})};
