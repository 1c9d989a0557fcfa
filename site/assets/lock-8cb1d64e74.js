var Jo=Object.defineProperty;var yn=(t,e)=>{for(var n in e)Jo(t,n,{get:e[n],enumerable:!0})};var u={de:"words-de-61c5077365.txt",en:"words-en-aec987c887.txt",es:"words-es-6f6951d61f.txt",fr:"words-fr-e4ec211bc6.txt",it:"words-it-15e350c313.txt",nl:"words-nl-4b5fdd54cc.txt",pt:"words-pt-ca0076b873.txt",ru:"words-ru-8d889c176e.txt",zh:"words-zh-f5fd2dd871.txt"};var f={"2026-12":"assets/dailies-ec868b2b76.json","2027-01":"assets/dailies-71b846e0a9.json","2027-02":"assets/dailies-4cbf1ed521.json","2027-03":"assets/dailies-c78e022cab.json","2027-04":"assets/dailies-d34d47c996.json","2027-05":"assets/dailies-3e0e7bc326.json","2027-06":"assets/dailies-5ffc99a8e7.json","2027-07":"assets/dailies-89a906d559.json","2027-08":"assets/dailies-3f166e741f.json","2027-09":"assets/dailies-b966827076.json","2027-10":"assets/dailies-4289ba24a0.json","2027-11":"assets/dailies-2de2c60319.json","2027-12":"assets/dailies-df7b71a6c5.json"};var $t={};yn($t,{Engine:()=>Oe,default:()=>sr,initSync:()=>ir});var Oe=class{__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,bn.unregister(this),e}free(){let e=this.__destroy_into_raw();L.__wbg_engine_free(e,0)}ask(e,n,o){let r,i;try{let s,a,l,g,y,S;try{s=Re(e,L.__wbindgen_malloc,L.__wbindgen_realloc),a=ee,l=Re(n,L.__wbindgen_malloc,L.__wbindgen_realloc),g=ee,y=Re(o,L.__wbindgen_malloc,L.__wbindgen_realloc),S=ee}catch(P){throw y&&L.__wbindgen_free(y,S*1,1),l&&L.__wbindgen_free(l,g*1,1),s&&L.__wbindgen_free(s,a*1,1),P}let E=L.engine_ask(this.__wbg_ptr,s,a,l,g,y,S);return r=E[0],i=E[1],Ae(E[0],E[1])}finally{L.__wbindgen_free(r,i,1)}}constructor(e){let n=L.engine_new(e);return this.__wbg_ptr=n,bn.register(this,this.__wbg_ptr,this),this}};Symbol.dispose&&(Oe.prototype[Symbol.dispose]=Oe.prototype.free);function kn(){return{__proto__:null,"./lockDoor_bg.js":{__proto__:null,__wbg___wbindgen_string_get_7ce8eee7fd327545:function(e,n){let o=n,r=typeof o=="string"?o:void 0;var i=vn(r)?0:Re(r,L.__wbindgen_malloc,L.__wbindgen_realloc),s=ee;de().setInt32((e>>>0)+4,s,!0),de().setInt32((e>>>0)+0,i,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(e,n){throw new Error(Ae(e,n))},__wbg_keys_072477d58a64e629:function(e,n){let o=n.keys(),r=Qo(o,L.__wbindgen_malloc),i=ee;de().setInt32((e>>>0)+4,i,!0),de().setInt32((e>>>0)+0,r,!0)},__wbg_read_310fffbdf4abedbd:function(e,n,o,r){let i=n.read(Ae(o,r));var s=vn(i)?0:Re(i,L.__wbindgen_malloc,L.__wbindgen_realloc),a=ee;de().setInt32((e>>>0)+4,a,!0),de().setInt32((e>>>0)+0,s,!0)},__wbg_write_4b02a5c309eb2aad:function(e,n,o,r,i){return e.write(Ae(n,o),r===0?void 0:Ae(r,i))},__wbindgen_init_externref_table:function(){let e=L.__wbindgen_externrefs;e.set(0,void 0),e.set(1024,void 0),e.set(1025,null),e.set(1026,!0),e.set(1027,!1)}}}}var bn=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(t=>L.__wbg_engine_free(t,1));function Xo(t){let e=L.__externref_table_alloc();return L.__wbindgen_externrefs.set(e,t),e}var ce=null;function de(){return(ce===null||ce.buffer.detached===!0||ce.buffer.detached===void 0&&ce.buffer!==L.memory.buffer)&&(ce=new DataView(L.memory.buffer)),ce}function Ae(t,e){return t=t>>>0,tr(st().subarray(t,t+e))}var Pe=null;function st(){return(Pe===null||Pe.byteLength===0)&&(Pe=new Uint8Array(L.memory.buffer)),Pe}function vn(t){return t==null}function Qo(t,e){let n=e(t.length*4,4)>>>0;for(let o=0;o<t.length;o++){let r=Xo(t[o]);de().setUint32(n+4*o,r,!0)}return ee=t.length,n}function Re(t,e,n){if(n===void 0){let a=Me.encode(t),l=e(a.length,1)>>>0;return st().subarray(l,l+a.length).set(a),ee=a.length,l}let o=t.length,r=e(o,1)>>>0,i=st(),s=0;for(;s<o;s++){let a=t.charCodeAt(s);if(a>127)break;i[r+s]=a}if(s!==o){s!==0&&(t=t.slice(s)),r=n(r,o,o=s+t.length*3,1)>>>0;let a=st().subarray(r+s,r+o),l=Me.encodeInto(t,a);s+=l.written,r=n(r,o,s,1)>>>0}return ee=s,r}var at=new TextDecoder("utf-8",{ignoreBOM:!0});at.decode();var er=2146435072,Dt=0;function tr(t){return Dt+=t.length,Dt>=er&&(at=new TextDecoder("utf-8",{ignoreBOM:!0}),at.decode(),Dt=t.length),at.decode(t)}var Me=new TextEncoder;"encodeInto"in Me||(Me.encodeInto=function(t,e){let n=Me.encode(t);return e.set(n),{read:t.length,written:n.length}});var ee=0,nr,or,L;function Sn(t,e){return or=t,L=t.exports,nr=e,ce=null,Pe=null,L.__wbindgen_start(),L}async function rr(t,e){if(typeof Response=="function"&&t instanceof Response){if(!t.ok)throw new Error(`failed to fetch Wasm: ${t.status} ${t.statusText} fetching '${t.url}'`);if(typeof WebAssembly.instantiateStreaming=="function")try{return await WebAssembly.instantiateStreaming(t,e)}catch(r){if(n(t.type)&&t.headers.get("Content-Type")!=="application/wasm")console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n",r);else throw r}let o=await t.arrayBuffer();return await WebAssembly.instantiate(o,e)}else{let o=await WebAssembly.instantiate(t,e);return o instanceof WebAssembly.Instance?{instance:o,module:t}:o}function n(o){switch(o){case"basic":case"cors":case"default":return!0}return!1}}function ir(t){if(L!==void 0)return L;t!==void 0&&(Object.getPrototypeOf(t)===Object.prototype?{module:t}=t:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let e=kn();t instanceof WebAssembly.Module||(t=new WebAssembly.Module(t));let n=new WebAssembly.Instance(t,e);return Sn(n,t)}var Le;async function sr(t){return L!==void 0?L:(Le===void 0&&(Le=ar(t),Le.catch(()=>{Le=void 0})),Le)}async function ar(t){t!==void 0&&(Object.getPrototypeOf(t)===Object.prototype?{module_or_path:t}=t:console.warn("using deprecated parameters for the initialization function; pass a single object instead"));let e=kn();(typeof t=="string"||typeof Request=="function"&&t instanceof Request||typeof URL=="function"&&t instanceof URL)&&(t=fetch(t));let{instance:n,module:o}=await rr(await t,e);return Sn(n,o)}var Ct="settings",Wt="lock.endless",Ft="lock.live";var _n="address.",Ut="address",Ht="persist";var Ne=`picklock.${frameElement?.getAttribute("data-saves")??""}`,ct={read(t){try{return localStorage.getItem(Ne+t)}catch{return null}},write(t,e){try{return e===void 0?localStorage.removeItem(Ne+t):localStorage.setItem(Ne+t,e),!0}catch{return!1}},keys(){try{return Object.keys(localStorage).filter(e=>e.startsWith(Ne)).map(e=>e.slice(Ne.length))}catch{return[]}}},En=window;En.unsaved??=new Map;var{unsaved:lt}=En;function Ie(t){return lt.has(t)?lt.get(t)??null:ct.read(t)}function B(t,e){let n=ct.write(t,e);return n?lt.delete(t):lt.set(t,e),n}function lr(t){try{return JSON.parse(Ie(t)??"null")}catch{return null}}function ge(t,e,n={}){let o=Object(lr(t)),r=([i,s])=>typeof s==typeof e[i]&&n[i]?.includes(s)!==!1;return{...e,...Object.fromEntries(Object.entries(o).filter(r))}}function xn(t){addEventListener("storage",t),addEventListener("pageshow",({persisted:e})=>e&&t())}function Tn(){!Ie(Ht)&&B(Ht,"asked")&&navigator.storage?.persist?.().catch(()=>{})}var ft={};yn(ft,{Engine:()=>Fe,default:()=>yr,initSync:()=>gr,report_panics:()=>cr});var Fe=class{__destroy_into_raw(){let e=this.__wbg_ptr;return this.__wbg_ptr=0,Ln.unregister(this),e}free(){let e=this.__destroy_into_raw();x.__wbg_engine_free(e,0)}ask(e,n,o){let r,i;try{let s,a,l,g,y,S;try{s=ye(e,x.__wbindgen_malloc,x.__wbindgen_realloc),a=z,l=ye(n,x.__wbindgen_malloc,x.__wbindgen_realloc),g=z,y=ye(o,x.__wbindgen_malloc,x.__wbindgen_realloc),S=z}catch(P){throw y&&x.__wbindgen_free(y,S*1,1),l&&x.__wbindgen_free(l,g*1,1),s&&x.__wbindgen_free(s,a*1,1),P}let E=x.engine_ask(this.__wbg_ptr,s,a,l,g,y,S);return r=E[0],i=E[1],$e(E[0],E[1])}finally{x.__wbindgen_free(r,i,1)}}constructor(e){let n=x.engine_new(e);return this.__wbg_ptr=n,Ln.register(this,this.__wbg_ptr,this),this}takeOver(e){let n=ye(e,x.__wbindgen_malloc,x.__wbindgen_realloc),o=z;return x.engine_takeOver(this.__wbg_ptr,n,o)!==0}};Symbol.dispose&&(Fe.prototype[Symbol.dispose]=Fe.prototype.free);function cr(){x.report_panics()}function Pn(){return{__proto__:null,"./play_bg.js":{__proto__:null,__wbg___wbindgen_string_get_7ce8eee7fd327545:function(e,n){let o=n,r=typeof o=="string"?o:void 0;var i=An(r)?0:ye(r,x.__wbindgen_malloc,x.__wbindgen_realloc),s=z;fe().setInt32((e>>>0)+4,s,!0),fe().setInt32((e>>>0)+0,i,!0)},__wbg___wbindgen_throw_4c88d8bf264fd984:function(e,n){throw new Error($e(e,n))},__wbg_keys_072477d58a64e629:function(e,n){let o=n.keys(),r=ur(o,x.__wbindgen_malloc),i=z;fe().setInt32((e>>>0)+4,i,!0),fe().setInt32((e>>>0)+0,r,!0)},__wbg_read_310fffbdf4abedbd:function(e,n,o,r){let i=n.read($e(o,r));var s=An(i)?0:ye(i,x.__wbindgen_malloc,x.__wbindgen_realloc),a=z;fe().setInt32((e>>>0)+4,a,!0),fe().setInt32((e>>>0)+0,s,!0)},__wbg_write_4b02a5c309eb2aad:function(e,n,o,r,i){return e.write($e(n,o),r===0?void 0:$e(r,i))},__wbindgen_init_externref_table:function(){let e=x.__wbindgen_externrefs;e.set(0,void 0),e.set(1024,void 0),e.set(1025,null),e.set(1026,!0),e.set(1027,!1)}}}}var Ln=typeof FinalizationRegistry>"u"?{register:()=>{},unregister:()=>{}}:new FinalizationRegistry(t=>x.__wbg_engine_free(t,1));function dr(t){let e=x.__externref_table_alloc();return x.__wbindgen_externrefs.set(e,t),e}var ue=null;function fe(){return(ue===null||ue.buffer.detached===!0||ue.buffer.detached===void 0&&ue.buffer!==x.memory.buffer)&&(ue=new DataView(x.memory.buffer)),ue}function $e(t,e){return t=t>>>0,mr(dt().subarray(t,t+e))}var Ce=null;function dt(){return(Ce===null||Ce.byteLength===0)&&(Ce=new Uint8Array(x.memory.buffer)),Ce}function An(t){return t==null}function ur(t,e){let n=e(t.length*4,4)>>>0;for(let o=0;o<t.length;o++){let r=dr(t[o]);fe().setUint32(n+4*o,r,!0)}return z=t.length,n}function ye(t,e,n){if(n===void 0){let a=We.encode(t),l=e(a.length,1)>>>0;return dt().subarray(l,l+a.length).set(a),z=a.length,l}let o=t.length,r=e(o,1)>>>0,i=dt(),s=0;for(;s<o;s++){let a=t.charCodeAt(s);if(a>127)break;i[r+s]=a}if(s!==o){s!==0&&(t=t.slice(s)),r=n(r,o,o=s+t.length*3,1)>>>0;let a=dt().subarray(r+s,r+o),l=We.encodeInto(t,a);s+=l.written,r=n(r,o,s,1)>>>0}return z=s,r}var ut=new TextDecoder("utf-8",{ignoreBOM:!0});ut.decode();var fr=2146435072,Bt=0;function mr(t){return Bt+=t.length,Bt>=fr&&(ut=new TextDecoder("utf-8",{ignoreBOM:!0}),ut.decode(),Bt=t.length),ut.decode(t)}var We=new TextEncoder;"encodeInto"in We||(We.encodeInto=function(t,e){let n=We.encode(t);return e.set(n),{read:t.length,written:n.length}});var z=0,pr,hr,x;function Rn(t,e){return hr=t,x=t.exports,pr=e,ue=null,Ce=null,x.__wbindgen_start(),x}async function wr(t,e){if(typeof Response=="function"&&t instanceof Response){if(!t.ok)throw new Error(`failed to fetch Wasm: ${t.status} ${t.statusText} fetching '${t.url}'`);if(typeof WebAssembly.instantiateStreaming=="function")try{return await WebAssembly.instantiateStreaming(t,e)}catch(r){if(n(t.type)&&t.headers.get("Content-Type")!=="application/wasm")console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n",r);else throw r}let o=await t.arrayBuffer();return await WebAssembly.instantiate(o,e)}else{let o=await WebAssembly.instantiate(t,e);return o instanceof WebAssembly.Instance?{instance:o,module:t}:o}function n(o){switch(o){case"basic":case"cors":case"default":return!0}return!1}}function gr(t){if(x!==void 0)return x;t!==void 0&&(Object.getPrototypeOf(t)===Object.prototype?{module:t}=t:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let e=Pn();t instanceof WebAssembly.Module||(t=new WebAssembly.Module(t));let n=new WebAssembly.Instance(t,e);return Rn(n,t)}var De;async function yr(t){return x!==void 0?x:(De===void 0&&(De=br(t),De.catch(()=>{De=void 0})),De)}async function br(t){t!==void 0&&(Object.getPrototypeOf(t)===Object.prototype?{module_or_path:t}=t:console.warn("using deprecated parameters for the initialization function; pass a single object instead"));let e=Pn();(typeof t=="string"||typeof Request=="function"&&t instanceof Request||typeof URL=="function"&&t instanceof URL)&&(t=fetch(t));let{instance:n,module:o}=await wr(await t,e);return Rn(n,o)}function Mn(){let t=new Date;return Date.UTC(t.getFullYear(),t.getMonth(),t.getDate())/864e5}function mt(){let t=new Date,e=new Date(t.getFullYear(),t.getMonth(),t.getDate()+1);return Math.ceil((+e-+t)/6e4)}function vr(t){return new Date(t*864e5)}function On(t){return vr(t).toISOString().slice(0,10)}function pt(){return crypto.getRandomValues(new Uint32Array(1))[0]??0}function jt(t){return`${t.charAt(0).toUpperCase()}${t.slice(1).replace(/\.$/,"")}.`}function be(t){return jt(t instanceof Error?t.message:String(t))}function b(t,e={},...n){let o=document.createElement(t);return v(o,e),_(o,...n),o}function v(t,e){for(let[n,o]of Object.entries(e)){let r=o===!0?"":`${o}`;o===!1||o==null?t.removeAttribute(n):t.getAttribute(n)!==r&&t.setAttribute(n,r)}}function _(t,...e){let n=e.filter(r=>!!r);n.length<=1&&!t.firstElementChild&&(n[0]??"")===t.textContent||t.replaceChildren(...n)}function O(t,e,...n){let o=b("button",{type:"button",...t},...n);return o.onclick=e,o}function d(t){let e=document.getElementById(t);if(!e)throw new Error(`the page has no #${t}`);return e}function Nn(t){let e=document.head.appendChild(b("link",{rel:"stylesheet",href:t}));return new Promise((n,o)=>Object.assign(e,{onload:n,onerror:o}))}function j(t){return Array.from({length:t},(e,n)=>n)}function In(t,e){t.classList.remove(e),t.getAnimations(),t.classList.add(e)}function Dn(t){requestAnimationFrame(()=>setTimeout(t))}function ht(t){let e=t.target.closest("dialog, input, select");return!(t.metaKey||(t.altKey?t.key<="~":t.ctrlKey)||t.defaultPrevented||e)}function $n({code:t,altKey:e}){return t.startsWith("Digit")&&!e?t.slice(-1):null}function Cn({key:t}){return/^\S$/u.test(t)}function ve(t,e){document.querySelector(".toast")?.remove();let n=O({"aria-label":"Dismiss"},()=>o.remove(),"✕"),o=b("div",{class:"toast",role:"alert"},b("p",{},t),e,n);return(document.querySelector("dialog[open]")??document.querySelector("main"))?.append(o),o}function A(t){ve(be(t))}var J=class{constructor(e){this.value=e}valueOf(){return this.value}},R=class extends J{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},$=class extends J{constructor(e,n={}){super(e),this.opts=n}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return this.value.toString(10)}},Y=class t extends J{static supportsValue(e){if(typeof e=="number"||e instanceof Date)return!0;if(e instanceof J)return t.supportsValue(e.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(e instanceof n.Instant||e instanceof n.PlainDateTime||e instanceof n.PlainDate||e instanceof n.PlainMonthDay||e instanceof n.PlainTime||e instanceof n.PlainYearMonth)return!0}return!1}constructor(e,n={}){e instanceof t?(n={...e.opts,...n},e=e.value):e instanceof J&&(e=e.valueOf()),typeof e=="object"&&"calendarId"in e&&n.calendar===void 0&&(n={...n,calendar:e.calendarId}),super(e),this.opts=n}[Symbol.toPrimitive](e){return e==="string"?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e=="number")return e;if(e instanceof Date)return e.getTime();if("epochMilliseconds"in e)return e.epochMilliseconds;if("toZonedDateTime"in e)return e.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){e.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Wn=100,kr="⁨",Sr="⁩";function _r(t,e,n){if(n===e||n instanceof $&&e instanceof $&&n.value===e.value)return!0;if(e instanceof $&&typeof n=="string"){let o=t.memoizeIntlObject(Intl.PluralRules,e.opts).select(e.value);if(n===o)return!0}return!1}function Fn(t,e,n){return e[n]?ke(t,e[n].value):(t.reportError(new RangeError("No default")),new R)}function Vt(t,e){let n=[],o=Object.create(null);for(let r of e)r.type==="narg"?o[r.name]=Ue(t,r.value):n.push(Ue(t,r));return{positional:n,named:o}}function Ue(t,e){switch(e.type){case"str":return e.value;case"num":return new $(e.value,{minimumFractionDigits:e.precision});case"var":return Er(t,e);case"mesg":return xr(t,e);case"term":return Tr(t,e);case"func":return Lr(t,e);case"select":return Ar(t,e);default:return new R}}function Er(t,{name:e}){let n;if(t.params)if(Object.prototype.hasOwnProperty.call(t.params,e))n=t.params[e];else return new R(`$${e}`);else if(t.args&&Object.prototype.hasOwnProperty.call(t.args,e))n=t.args[e];else return t.reportError(new ReferenceError(`Unknown variable: $${e}`)),new R(`$${e}`);if(n instanceof J)return n;switch(typeof n){case"string":return n;case"number":return new $(n);case"object":if(Y.supportsValue(n))return new Y(n);default:return t.reportError(new TypeError(`Variable type not supported: $${e}, ${typeof n}`)),new R(`$${e}`)}}function xr(t,{name:e,attr:n}){let o=t.bundle._messages.get(e);if(!o)return t.reportError(new ReferenceError(`Unknown message: ${e}`)),new R(e);if(n){let r=o.attributes[n];return r?ke(t,r):(t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new R(`${e}.${n}`))}return o.value?ke(t,o.value):(t.reportError(new ReferenceError(`No value: ${e}`)),new R(e))}function Tr(t,{name:e,attr:n,args:o}){let r=`-${e}`,i=t.bundle._terms.get(r);if(!i)return t.reportError(new ReferenceError(`Unknown term: ${r}`)),new R(r);if(n){let a=i.attributes[n];if(a){t.params=Vt(t,o).named;let l=ke(t,a);return t.params=null,l}return t.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new R(`${r}.${n}`)}t.params=Vt(t,o).named;let s=ke(t,i.value);return t.params=null,s}function Lr(t,{name:e,args:n}){let o=t.bundle._functions[e];if(!o)return t.reportError(new ReferenceError(`Unknown function: ${e}()`)),new R(`${e}()`);if(typeof o!="function")return t.reportError(new TypeError(`Function ${e}() is not callable`)),new R(`${e}()`);try{let r=Vt(t,n);return o(r.positional,r.named)}catch(r){return t.reportError(r),new R(`${e}()`)}}function Ar(t,{selector:e,variants:n,star:o}){let r=Ue(t,e);if(r instanceof R)return Fn(t,n,o);for(let i of n){let s=Ue(t,i.key);if(_r(t,r,s))return ke(t,i.value)}return Fn(t,n,o)}function qt(t,e){if(t.dirty.has(e))return t.reportError(new RangeError("Cyclic reference")),new R;t.dirty.add(e);let n=[],o=t.bundle._useIsolating&&e.length>1;for(let r of e){if(typeof r=="string"){n.push(t.bundle._transform(r));continue}if(t.placeables++,t.placeables>Wn)throw t.dirty.delete(e),new RangeError(`Too many placeables expanded: ${t.placeables}, max allowed is ${Wn}`);o&&n.push(kr),n.push(Ue(t,r).toString(t)),o&&n.push(Sr)}return t.dirty.delete(e),n.join("")}function ke(t,e){return typeof e=="string"?t.bundle._transform(e):qt(t,e)}var wt=class{constructor(e,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=n,this.args=o}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,n){let o=this.bundle._intls.get(e);o||(o={},this.bundle._intls.set(e,o));let r=JSON.stringify(n);return o[r]||(o[r]=new e(this.bundle.locales,n)),o[r]}};function Gt(t,e){let n=Object.create(null);for(let[o,r]of Object.entries(t))e.includes(o)&&(n[o]=r.valueOf());return n}var Un=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Hn(t,e){let n=t[0];if(n instanceof R)return new R(`NUMBER(${n.valueOf()})`);if(n instanceof $)return new $(n.valueOf(),{...n.opts,...Gt(e,Un)});if(n instanceof Y)return new $(n.toNumber(),{...Gt(e,Un)});throw new TypeError("Invalid argument to NUMBER")}var Pr=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Bn(t,e){let n=t[0];if(n instanceof R)return new R(`DATETIME(${n.valueOf()})`);if(n instanceof Y||n instanceof $)return new Y(n,Gt(e,Pr));throw new TypeError("Invalid argument to DATETIME")}var jn=new Map;function Vn(t){let e=Array.isArray(t)?t.join(" "):t,n=jn.get(e);return n===void 0&&(n=new Map,jn.set(e,n)),n}var He=class{constructor(e,{functions:n,useIsolating:o=!0,transform:r=i=>i}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:Hn,DATETIME:Bn,...n},this._useIsolating=o,this._transform=r,this._intls=Vn(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith("-")){if(n===!1&&this._terms.has(i.id)){o.push(new Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(n===!1&&this._messages.has(i.id)){o.push(new Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return o}formatPattern(e,n=null,o=null){if(typeof e=="string")return this._transform(e);let r=new wt(this,o,n);try{return qt(r,e).toString(r)}catch(i){if(r.errors&&i instanceof Error)return r.errors.push(i),new R().toString(r);throw i}}};var Kt=/^(-?[a-zA-Z][\w-]*) *= */gm,qn=/\.([a-zA-Z][\w-]*) *= */y,Rr=/\*?\[/y,zt=/(-?[0-9]+(?:\.([0-9]+))?)/y,Mr=/([a-zA-Z][\w-]*)/y,Gn=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Or=/^[A-Z][A-Z0-9_-]*$/,gt=/([^{}\n\r]+)/y,Nr=/([^\\"\n\r]*)/y,Kn=/\\([\\"])/y,zn=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Ir=/^\n+/,Jn=/ +$/,Dr=/ *\r?\n/g,$r=/( *)$/,Cr=/{\s*/y,Yn=/\s*}/y,Wr=/\[\s*/y,Fr=/\s*] */y,Ur=/\s*\(\s*/y,Hr=/\s*->\s*/y,Br=/\s*:\s*/y,jr=/\s*,?\s*/y,Vr=/\s+/y,Be=class{constructor(e){this.body=[],Kt.lastIndex=0;let n=0;for(;;){let c=Kt.exec(e);if(c===null)break;n=Kt.lastIndex;try{this.body.push(l(c[1]))}catch(k){if(k instanceof SyntaxError)continue;throw k}}function o(c){return c.lastIndex=n,c.test(e)}function r(c,k){if(e[n]===c)return n++,!0;if(k)throw new k(`Expected ${c}`);return!1}function i(c,k){if(o(c))return n=c.lastIndex,!0;if(k)throw new k(`Expected ${c.toString()}`);return!1}function s(c){c.lastIndex=n;let k=c.exec(e);if(k===null)throw new SyntaxError(`Expected ${c.toString()}`);return n=c.lastIndex,k}function a(c){return s(c)[1]}function l(c){let k=y(),M=g();if(k===null&&Object.keys(M).length===0)throw new SyntaxError("Expected message value or attributes");return{id:c,value:k,attributes:M}}function g(){let c=Object.create(null);for(;o(qn);){let k=a(qn),M=y();if(M===null)throw new SyntaxError("Expected attribute value");c[k]=M}return c}function y(){let c;if(o(gt)&&(c=a(gt)),e[n]==="{"||e[n]==="}")return S(c?[c]:[],1/0);let k=wn();return k?c?S([c,k],k.length):(k.value=It(k.value,Ir),S([k],k.length)):c?It(c,Jn):null}function S(c=[],k){for(;;){if(o(gt)){c.push(a(gt));continue}if(e[n]==="{"){c.push(E());continue}if(e[n]==="}")throw new SyntaxError("Unbalanced closing brace");let K=wn();if(K){c.push(K),k=Math.min(k,K.length);continue}break}let M=c.length-1,le=c[M];typeof le=="string"&&(c[M]=It(le,Jn));let Te=[];for(let K of c)K instanceof yt&&(K=K.value.slice(0,K.value.length-k)),K&&Te.push(K);return Te}function E(){i(Cr,SyntaxError);let c=P();if(i(Yn))return c;if(i(Hr)){let k=Ot();return i(Yn,SyntaxError),{type:"select",selector:c,...k}}throw new SyntaxError("Unclosed placeable")}function P(){if(e[n]==="{")return E();if(o(Gn)){let[,c,k,M=null]=s(Gn);if(c==="$")return{type:"var",name:k};if(i(Ur)){let le=U();if(c==="-")return{type:"term",name:k,attr:M,args:le};if(Or.test(k))return{type:"func",name:k,args:le};throw new SyntaxError("Function names must be all upper-case")}return c==="-"?{type:"term",name:k,attr:M,args:[]}:{type:"mesg",name:k,attr:M}}return T()}function U(){let c=[];for(;;){switch(e[n]){case")":return n++,c;case void 0:throw new SyntaxError("Unclosed argument list")}c.push(q()),i(jr)}}function q(){let c=P();return c.type!=="mesg"?c:i(Br)?{type:"narg",name:c.name,value:T()}:c}function Ot(){let c=[],k=0,M;for(;o(Rr);){r("*")&&(M=k);let le=it(),Te=y();if(Te===null)throw new SyntaxError("Expected variant value");c[k++]={key:le,value:Te}}if(k===0)return null;if(M===void 0)throw new SyntaxError("Expected default variant");return{variants:c,star:M}}function it(){i(Wr,SyntaxError);let c;return o(zt)?c=D():c={type:"str",value:a(Mr)},i(Fr,SyntaxError),c}function T(){if(o(zt))return D();if(e[n]==='"')return G();throw new SyntaxError("Invalid expression")}function D(){let[,c,k=""]=s(zt),M=k.length;return{type:"num",value:parseFloat(c),precision:M}}function G(){r('"',SyntaxError);let c="";for(;;){if(c+=a(Nr),e[n]==="\\"){c+=Nt();continue}if(r('"'))return{type:"str",value:c};throw new SyntaxError("Unclosed string literal")}}function Nt(){if(o(Kn))return a(Kn);if(o(zn)){let[,c,k]=s(zn),M=parseInt(c||k,16);return M<=55295||57344<=M?String.fromCodePoint(M):"�"}throw new SyntaxError("Unknown escape sequence")}function wn(){let c=n;switch(i(Vr),e[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return gn(e.slice(c,n))}return e[n-1]===" "?gn(e.slice(c,n)):!1}function It(c,k){return c.replace(k,"")}function gn(c){let k=c.replace(Dr,`
`),M=$r.exec(c)[1].length;return new yt(k,M)}}},yt=class{constructor(e,n){this.value=e,this.length=n}};var H=class extends Error{constructor(n,o,r=null){super(o);this.kind=n;this.line=r}kind;line};function te(){return new H("unavailable",typeof WebAssembly=="object"?"this part of Picklock could not be downloaded: check the connection, and reload":"Picklock needs WebAssembly, which this browser has switched off, as Lockdown Mode does")}var Yt=new Map,Jt=new Map;function qr([t=""]){return typeof t=="string"?t.replace(/^./u,e=>e.toUpperCase()):t}function Zt(t,e="en"){let n=new He(e,{functions:{CAPITAL:qr},useIsolating:!1});n.addResource(new Be(t)),Yt.set(e,n)}async function Gr(t){let e=await fetch(new URL(u[t]??"",import.meta.url));if(!e.ok)throw te();Zt(await e.text(),t)}function ne(t="en"){let e=Jt.get(t)??Gr(t).catch(()=>{throw Jt.delete(t),te()});return Jt.set(t,e),e}function bt([t,e={}],n){let o=Yt.get(Yt.get(n)?.hasMessage(t)?n:"en"),r=o?.getMessage(t)?.value;if(!o||r==null)throw new Error(`no catalogue has ${t}`);let i=Object.entries(e).map(([s,a])=>[s,Array.isArray(a)?bt(a,n):a]);return o.formatPattern(r,Object.fromEntries(i))}globalThis.pageWords={word:bt,load:ne};function Kr(t){return typeof t=="object"&&t!==null&&"sayIn"in t}async function vt(t){let e=Array.from(t.matchAll(/"sayIn":"(?!en")(\w+)"/g),n=>n[1]);await Promise.all(e.map(n=>ne(n)))}function kt(t,e){let{outcome:n,notices:o}=JSON.parse(t,(r,i)=>Kr(i)?bt(i.say,i.sayIn):i);if(o.length&&e?.(o),"Ok"in n)return n.Ok;throw new H(n.Err.kind,n.Err.message,n.Err.line)}var je,Ve,Xt;async function Qt(t,e){return await t.default({module_or_path:e}).catch(()=>Promise.reject(te())),new t.Engine(ct)}async function Zn(t,e){e&&!(await t).url.endsWith("play-37403f512b.wasm")?(Zt(e.words),[je,Ve]=[await Qt(e.module,t),e]):[je]=await Promise.all([Qt(ft,t),ne()])}async function zr({exit:t}){let e=fetch(new URL("play-37403f512b.wasm",import.meta.url)),[n]=await Promise.all([Qt(ft,e),ne()]);if(!n.takeOver(F(t,null)))throw new H("bug","the door's game does not open");[je,Ve]=[n,void 0]}async function W(){Ve&&(Xt??=zr(Ve).finally(()=>{Xt=void 0}),await Xt)}function oe(t){Ve?W().then(t).catch(A):t()}function Xn(t,e){if(!je)throw new H("bug","the engine has not started");let n={today:Mn(),now:Math.floor(Date.now()/1e3),seed:pt()};return je.ask(t,JSON.stringify(e),JSON.stringify(n))}function Qn(t){return kt(t,e=>ve(e.map(jt).join(" ")))}var N=(t,e)=>Qn(Xn(t,e)),F=N;async function eo(t,e){let n=Xn(t,e);return await vt(n).catch(()=>{}),Qn(n)}var Jr=["takeHint","hintFrames","workedSolution"],en=Symbol();var qe;var tn="tools";function Yr(){if(qe)return qe;let t=new Worker(new URL("worker-c3da81f88b.js",import.meta.url),{type:"module"}),e=()=>{},n=new Promise(o=>{e=r=>{t.terminate(),qe=void 0,o(r)}});return t.onerror=()=>e(null),qe={worker:t,ended:n,end:e},qe}async function to(t){let{worker:e,ended:n}=Yr(),{port1:o,port2:r}=new MessageChannel,i=new Promise(a=>{o.onmessage=({data:l})=>a(l)});e.postMessage(t,[r]);let s=await Promise.race([i,n]);return o.close(),s}async function nn(t="tools"){await Promise.allSettled([to({module:t}),ne()])}function no(){return tn=navigator.serviceWorker?.controller?"tools":"hintDoor",nn(tn)}async function Zr(t,e){let n=Jr.includes(t)?tn:"tools",o=await to({module:n,question:{name:t,request:JSON.stringify(e)}});if(o===null)throw te();return o===en?en:(await Promise.all([ne(),vt(o)]),kt(o))}async function I(t,e){let n=await Zr(t,e);return n===en?I(t,e):n}function se(t,e){let n,o=document.querySelector("link[rel=icon]")?.href,r=async()=>{try{let[i]=await Promise.all([import(new URL(t,o).href),Nn(new URL(e,o).href),globalThis.pageWords?.load()]);return i}catch{throw n=void 0,te()}};return()=>n??=r()}var re=se("extras-67aaa759ba.js","extrasStyles-d55a91f548.css");function Ge(t){re().then(t,()=>{})}function oo(t){Ge(e=>t?.append(e.releaseLine()))}function ro(){v(d("settings"),{"aria-description":"A new version is ready"})}var Z=new URL("..",import.meta.url).href;function me(){return document.documentElement.hasAttribute("data-framed")}function Ke(){location.hash&&!me()&&history.replaceState(history.state,"",location.pathname+location.search)}function io(t){if(!me())return Z+t;if(!/^(lock|breach)\//.test(t))throw new H("refused","only a lock or a board can be embedded");return Z+t.replace("/","/embed.html")}function so(t,e){let n={picklock:t?"solved":"failed",...e};me()&&parent.postMessage(n,"*")}function St(t){return t instanceof Error&&"kind"in t&&t.kind==="newer"}function ao(t){let{href:e}=location,o=O({class:"update"},async()=>{_(o,"Updating…"),history.replaceState(t??null,"",e),await re().then(r=>r.updateNow()).catch(r=>ve(be(r),o)),_(o,"Update")},"Update");return o}function Xr(t,e){ve(be(t),ao(e))}function on(t){St(t)?Xr(t):A(t)}function lo(t){let e=b("main",{class:"refusal"},b("p",{role:"alert"},be(t)));return St(t)&&e.append(ao()),_(document.body,e),addEventListener("hashchange",()=>location.reload()),new Promise(()=>{})}function ae(){return parent===window||document.hasFocus()}function pe(t,e){ae()&&t?.focus(e)}function ze(t){ae()&&t?.scrollIntoView({block:"nearest"})}var rn=`${_n}${new URL(Z).pathname}`,_t,Je={async publicRoot(){let t=Ie(Ut);t&&B(rn,t)&&B(Ut,void 0);let e=await re().then(r=>r.catalogueArrives(),()=>null),n={typed:Ie(rn),catalogue:e,own:Z},o=JSON.stringify(n);return _t?.question!==o&&(_t={question:o,root:I("publicRoot",n)}),_t.root.catch(r=>{throw _t=void 0,r})},async setPublicRoot(t){B(rn,t.trim()?await I("checkAddress",t):void 0)}};var Qr=900;function Ye(t){ae()&&re().then(e=>e.sharePuzzle(t,Je)).catch(A)}function co(){Je.publicRoot().catch(()=>{})}function uo(t,e){let n=()=>{e()&&!document.querySelector("dialog")&&Ye(t)};Ge(()=>setTimeout(n,Qr))}var fo=400,ei=20,Xe,he,Ze=!1;function ti({timeStamp:t,clientX:e,clientY:n}){return!he||t-he.timeStamp>=fo?!1:Math.hypot(e-he.clientX,n-he.clientY)<ei}function mo(){let t=(n,o)=>addEventListener(n,o,!0),e=n=>{n.preventDefault(),n.stopImmediatePropagation()};t("pointerdown",n=>{Ze=ti(n)});for(let n of["pointerdown","mousedown","pointerup"])t(n,o=>Ze&&e(o));t("pointerup",n=>{Xe=n}),t("click",n=>{let o=n.target.closest("button, a");Ze?e(n):o&&!o.closest("[data-repeats]")&&Se(),Ze=!1}),t("keydown",n=>{Xe=void 0,Ze=!1,n.repeat&&n.key==="Enter"&&e(n)})}function Se(){if(!Xe)return;he=Xe,Xe=void 0;let t=b("div",{class:"shield"});t.style.setProperty("translate",`${he.clientX}px ${he.clientY}px`),t.onmousedown=n=>n.preventDefault();let e=()=>document.documentElement.classList.toggle("guarded",!!document.querySelector(".shield"));document.body.append(t),e(),t.animate(null,fo).onfinish=()=>{t.remove(),e()}}var ni={sound:!0,vibration:!0,motion:!0,clock:"normal",warns:!1,timer:!1};function C(){return ge(Ct,ni,{clock:["normal","double","off"]})}function po(t){B(Ct,JSON.stringify({...C(),...t})),oi()}function oi(){document.documentElement.classList.toggle("still",!C().motion)}var we;function V({tones:t,buzz:e}){navigator.userActivation?.hasBeenActive!==!1&&Dn(()=>{let{sound:n,vibration:o}=C();o&&e&&navigator.vibrate?.(e),n&&"AudioContext"in window&&ri(t)})}function ri(t){we??=new AudioContext,we.state!=="running"&&we.resume().catch(()=>{});for(let{pitch:e,length:n,slideTo:o=e,after:r=0,wave:i="triangle",volume:s=.1}of t){let a=we.currentTime+r,l=new OscillatorNode(we,{type:i}),g=new GainNode(we);l.frequency.setValueAtTime(e,a).exponentialRampToValueAtTime(o,a+n),g.gain.setValueAtTime(s,a).exponentialRampToValueAtTime(1e-4,a+n),l.connect(g).connect(we.destination),l.start(a),l.stop(a+n)}}var ie={click:{tones:[{pitch:1900,slideTo:700,length:.025,wave:"square",volume:.025}]},pencil:{tones:[{pitch:620,slideTo:420,length:.05,volume:.06}]},rattle:{tones:[0,.09,.18,.27].map(t=>({pitch:330-200*t,slideTo:90,length:.07,after:t,wave:"square",volume:.06})),buzz:[30,60,30]},spring:{tones:[{pitch:240,slideTo:70,length:.09,wave:"square"},...[659,880,1319].map((t,e)=>({pitch:t,length:.6,after:.15*(e+1)}))],buzz:[60]}};var sn="0123456789";var ho={wheels:4,alphabet:sn,mayRepeat:!1};var wo={wheels:3,alphabet:sn,difficulty:"medium",pins:!1};function Qe(){return ge(Wt,wo,{difficulty:["easy","medium","hard"]})}async function et(t){let e=async o=>{let r=await I("generateLock",{...o,seed:pt(),edition:2});return B(Wt,JSON.stringify(o)),r};if(t)return e(t);let n=o=>o instanceof H&&o.kind==="refused";return e(Qe()).catch(o=>n(o)?e(wo):Promise.reject(o))}var ii=se("art-ee8c1181e9.js","artStyles-5f24531772.css"),_e,tt;async function nt(){return _e=await ii(),tt&&_e.dress(tt),_e}function go(t){let e=tt?.lock.id!==t.lock.id;tt=t,_e?_e.dress(t):e&&nt().catch(()=>{})}function Et(t){V((_e?.cuesOf(tt?.look??null)??ie)[t])}var X=se("dialogs-ee238d5619.js","dialogStyles-576d667140.css");async function yo(t){(await X()).openLegend(t,Ee)}async function bo(t){let{lock:e}=t.screen,[n,o]=await Promise.all([X(),t.review()]);document.querySelector("dialog")||n.openReview(e,o)}async function vo(){oo((await X()).openLockSettings())}function Ee(t){X().then(({openGuide:e})=>e(I,t?.name)).catch(A)}function ko(t,e){X().then(({openOverview:n})=>n(t,e),A)}async function So(t,e,n){let[{openMap:o},r]=await Promise.all([X(),nt(),W()]);document.querySelector("dialog")||(o({view:N("lockMap",null),art:r,wishes:Qe(),showLiveMenu:n,play:i=>e({pack:i}),makeEndless:et,playEndless:i=>e({endless:i})}),t.look())}var _o=()=>ge(Ft,ho,{});function Eo(){let t=N("liveUnderWay",null);history.replaceState(null,"",`#${t??N("drawSecret",_o())}`),!t&&ae()&&ot().catch(A)}function an(t){location.replace(`#${N("drawSecret",t)}`),B(Ft,JSON.stringify(t))}async function ot(){let[t]=await Promise.all([X(),W()]);t.openLiveMenu(_o(),{play:an,challenge(e,n){let o=N("challenge",{shape:e,code:n});re().then(r=>r.share(o,Je)).catch(A)}})}function xo(t,e,n){let o,r;t.events={open(i){let{lock:s,isFree:a,live:l}=n.screen,g=l?"every try counts":"a wrong code halves the points",y=!!l&&C().warns&&r!==`${s.id}${i}`;o===s.id||a||t.wheels.some(({drum:S})=>S.value)?n.move(y?{tryWarily:i}:{try:i}):t.say(`Turn the wheels first: ${g}. Or press Open again.`),r=`${s.id}${i}`,o=s.id},click(){o=n.screen.lock.id,Et("click")},rest:()=>n.turnTo(t.dial),tap:i=>e.openKeypad(i),type:()=>e.uncoverLock(),mark(i,s){n.move(s===void 0?{tick:i}:{mark:{symbol:s,wheel:null}}),V(ie.pencil),s!==void 0&&!n.screen.isFree&&e.offerNotes()}},t.symbolFor=(i,s)=>{let a=y=>y.normalize("NFD"),{key:l}=i;return F("typedSymbol",{spellings:[l,l.toUpperCase(),l.toLowerCase()].map(a),digit:$n(i),alphabet:n.screen.lock.alphabet.map(a),wheel:t.wheels[s]?.symbols??[]})??-1},d("undo").onclick=()=>n.move("undo");for(let[i,s]of[["what-if","whatIf"],["keep","keep"],["discard","discard"]])d(i).onclick=()=>n.move(s);d("again").onclick=()=>n.screen.live?ot().catch(A):n.move("playAgain"),d("legend").onclick=()=>yo(n.screen).catch(A),d("share").onclick=()=>oe(()=>Ye(n.sharing()))}async function To(t){let e=On(t),n=f[e.slice(0,-3)];return n&&(await fetch(Z+n).then(si,()=>{}))?.[e]||I("dailyLock",t)}async function si(t){return t.ok?t.json():void 0}function Lo(t,e){return Array.from(e,n=>t.alphabet[n]).join(", ")}function Ao(t,e){return t.wheelSymbols?.[e]??j(t.alphabet.length)}function Po(t){return[...t.querySelectorAll(".tile")]}var ai=["1st","2nd","3rd","4th","5th","6th","7th","8th"],li={blank:"no note",out:"out",in:"in the code"},ci={blank:"no note",out:"not here",in:"here"},di=13,xt=class{constructor(e){this.lock=e;let{alphabet:n,wheels:o}=e;this.symbols=[j(n.length),...j(o).map(a=>Ao(e,a))],this.cells=this.symbols.map(a=>a.map(l=>b("div",{class:"tile","data-symbol":n[l]},n[l])));let r=this.cells.map(a=>Math.ceil(a.length/di));this.lines=r.reduce((a,l)=>a+l);let i=this.cells.map((a,l)=>{let g=b("div",{role:"rowheader"},ai[l-1]??"Code"),y=b("div",{role:"row"},g,...a);return y.style.setProperty("--columns",`${Math.ceil(a.length/(r[l]??1))}`),y.style.setProperty("--wraps",`${r[l]}`),y}),s={class:"notes",role:"grid","aria-label":"Notes"};this.element=b("div",{...s,"data-wraps":(r[1]??1)>1},...i)}lock;element;symbols;cells;lines;draw(e,n){for(let[o,r]of this.cells.entries())for(let[i,s]of r.entries()){let a=this.symbols[o]?.[i]??0,{mark:l,isPencil:g,isPinned:y}=e[o]?.[a]??{mark:"blank"},S=`${(o?ci:li)[l]}${g?", in pencil":""}`;v(s,{"data-mark":l,"data-here":o>0&&l,"data-pencil":g&&"mark here","data-pinned":y&&"mark here","aria-disabled":y&&"true","data-lit":n(o,a),"aria-label":`${this.lock.alphabet[a]}: ${S}`})}}};var ui={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1],Home:[0,-99],End:[0,99]};function Ro(t,e){let n=(r,i)=>Math.max(0,Math.min(i-1,r)),o=t[0]?.[0];for(let[r,i]of t.entries())for(let[s,a]of i.entries())v(a,{role:"gridcell",tabindex:a===o?0:-1}),a.onfocus=()=>{o&&(o.tabIndex=-1),o=a,a.tabIndex=0},a.onkeydown=l=>{let g=ui[l.key];if(g)t[n(r+g[0],t.length)]?.[n(s+g[1],i.length)]?.focus();else{if(l.key!=="Enter"&&l.key!==" ")return;l.repeat||e(r,s)}l.preventDefault()}}var ln=(t,e,n)=>!!t?.some(o=>o[0]===e&&o[1]===n);function Mo({lock:t,clues:e,grid:n},o,r){let i=r?.isClash?"clash":"used";for(let[s,a]of e.entries()){let l=r?.broken.includes(s)?"broken":r?.clues.includes(s)&&"cited";v(a,{"data-flag":l});for(let[g,y]of Po(a).entries()){let S=t.clues[s]?.guess[g]??0,[E,P]=[o[0]?.[S],o[g+1]?.[S]],U=[E?.isPencil&&"mark",P?.isPencil&&"here"].filter(Boolean),q=[E?.isPinned&&"mark",P?.isPinned&&"here"].filter(Boolean);v(y,{"data-mark":E?.mark,"data-here":P?.mark,"data-pencil":U.join(" ")||!1,"data-pinned":q.join(" ")||!1,"data-lit":ln(r?.tiles,s,g)&&i})}}n.draw(o,(s,a)=>ln(r?.found,s,a)?"found":ln(r?.used,s,a)?i:void 0)}var fi={met:"Your marks meet it",broken:"Your marks break it",open:"Your marks leave it open"};function Oo(t,e,n,o){let{lock:r,notes:i,ticked:s,standings:a,wrongTry:l}=n;Mo({lock:r,clues:t.clues,grid:e},l?.counter?.notes??o?.notes??i,o);for(let[g,y]of t.clues.entries()){let S=a[g];v(y,{"aria-checked":`${s[g]}`,"data-standing":l?.counter?"met":S,"aria-description":S&&fi[S]}),(l?.clues.includes(g)||S==="broken")&&v(y,{"data-flag":"broken"})}for(let[g,{drum:y,symbols:S}]of t.wheels.entries()){let E=S.map(P=>mi(i[g+1]?.[P],i[0]?.[P]));for(let[P,U]of y.rows.entries()){let q=E[P%E.length];U.dataset.mark!==q&&v(U,{"data-mark":q})}}}function mi(t,e){let[n,o]=[t,e].map(r=>r?.isPencil?"blank":r?.mark);return n==="in"?"here":n==="out"?n:o??"blank"}var pi=new RegExp("([🔴🟠🟡🟢🔵🟣🟤⚫⚪])","u");function Q(t){let e=(n,o)=>o%2?b("span",{class:"symbol","data-symbol":n},n):n;return b("span",{},...t.split(pi).map(e))}var xe=class{constructor(e,...n){this.events=e;let o=()=>this.page?.canGoBack&&e.back(),r=()=>this.shownIdea&&e.teach?.(this.shownIdea);this.idea=O({class:"idea"},r),this.back=O({class:"pill back","aria-label":"Back","data-repeats":!0},o,"‹"),this.main=O({class:"pill main"},e.forward),this.actions=b("div",{class:"actions"},this.back,this.main);let i=b("div",{class:"step-head"},this.idea,this.count,...n);this.element=b("div",{class:"step"},i,this.body,this.actions),this.element.onkeydown=s=>{if(s.key==="ArrowRight"&&this.page?.offer===void 0)e.forward();else if(s.key==="ArrowLeft")o();else return;s.preventDefault()}}events;element;main;actions;idea;count=b("span",{class:"step-count"});body=b("div",{class:"step-body",role:"status",tabindex:-1});back;page;get shownIdea(){let e=this.page?.frame;return typeof e=="object"?e.idea:null}focus(){(this.main.hidden?this.body:this.main).focus({preventScroll:!0})}draw(e){let{frame:n,title:o,count:r,canGoBack:i,offer:s}=e,a=this.page,l=document.activeElement===this.main;this.page=e;let g=this.shownIdea,y=!!g&&!!this.events.teach;_(this.idea,g?.title??o),v(this.idea,{disabled:!y,"aria-description":y&&"Opens the guide"}),_(this.count,r),n!==a?.frame&&_(this.body,...hi(n));let S=typeof n=="object"&&n.supposing&&(n.isClash?"clash":"case");v(this.element,{"data-mood":S}),v(this.back,{"aria-disabled":!i&&"true"}),a&&a.offer===void 0&&s!==void 0&&Se(),_(this.main,s??"Next"),v(this.main,{hidden:s===null,"data-repeats":s===void 0}),l&&this.focus()}};function hi(t){if(typeof t=="string")return[b("p",{},Q(t))];let{supposing:e,text:n,shortlist:o}=t,r=o.map(([i,s])=>b(s?"b":"s",{},Q(i)));return[!!e&&b("p",{class:"supposing"},Q(e)),b("p",{},Q(n)),r.length>0&&b("p",{class:"shortlist","aria-hidden":"true"},...r)]}function No(t,e={}){if(!globalThis.pageWords)throw new Error(`${t} is said before any words have come`);return globalThis.pageWords.word([t,e],"en")}function Tt(t){return O({"aria-label":"Close"},()=>t.close(),"✕")}var Io=["Where to look","What follows","Why","Note it again"],Lt=class{constructor(e){this.host=e;let n={back:()=>this.back(),forward:()=>this.forward(),teach:Ee};this.card=new xe(n,this.giveUp,Tt(e)),this.card.main.before(this.knew),this.card.element.append(this.answers),this.content=[this.card.element],this.notes=JSON.stringify(this.screen.notes);let{openHint:o}=this.screen;o!==null&&this.whileBusy(()=>this.load(o,"latest"))}host;name="hint";content;card;knew=O({class:"pill"},()=>this.take(!0),"I knew that");giveUp=O({class:"link"},()=>this.askIfSure(!0),"Solution");confirm=O({class:"pill"},()=>this.host.session.move("reveal"));cancel=O({class:"pill main"},()=>this.askIfSure(!1),"Cancel");answers=b("div",{class:"actions"},this.confirm,this.cancel);shown;place=0;notes;isBusy=!1;isSure=!1;get screen(){return this.host.session.screen}get isAtOffer(){let{shown:e,screen:n}=this;return e?[n.openHint,n.hints.length-1].includes(e.index)&&this.place===e.frames.length-1:!0}focus(){this.card.focus()}draw(){this.followGame();let{hints:e,openHint:n,hintCost:o,points:r,live:i}=this.screen,s=this.screen.isFree||r===null,{shown:a,isAtOffer:l,isSure:g}=this,y=a?.frames[this.place],S=e[n??-1],E=i?"Get a hint":Io[0],P=S?Io[S.stage]:e.length?"Next hint":E,U=o===null?"To the lock":`${P} (${o?`−${o}`:"free"})`,q=`Give up and see the code?${s?"":" This lock will score nothing."}`;return this.card.draw({frame:g?q:y??this.restingWords(),title:"Hint",count:a&&a.frames.length>2&&!g?`${this.place+1}/${a.frames.length}`:"",canGoBack:this.place>0||(a?.index??e.length)>0,...l&&{offer:U}}),_(this.confirm,s?"Show it":`Show it (−${r})`),v(this.card.main,{"aria-busy":this.isBusy&&"true"}),this.card.actions.hidden=g,this.answers.hidden=!g,this.giveUp.hidden=g||o===null&&!i,this.knew.hidden=!(l&&a?.index===n&&S?.canSkip),y}followGame(){let{shown:e,screen:n}=this,o=JSON.stringify(n.notes),r=o!==this.notes&&!!e?.frames[this.place]?.notes,i=!!e&&n.hints[e.index]?.stage!==e.stage;!this.isBusy&&(r||i)&&([this.shown,this.place]=[void 0,0]),this.notes=o}restingWords(){let{hintCost:e,spelled:n,hints:o,live:r,points:i}=this.screen;return r?`A hint shows what follows from your tries, or else the best next one.${i===null?" A game with hints sets no best.":""}`:e===null&&this.screen.pins?No("pins-hint-done"):e===null?`Your notes spell ${n}. All that is left is to open the lock.`:`A hint starts from your own notes. ${o.length?"Go back to read a hint again, for free.":"It shows where to look, then what follows, then why."}`}back(){let e=(this.shown?.index??this.screen.hints.length)-1;this.place>0?this.turnBy(-1):this.whileBusy(()=>this.load(e,"first"))}forward(){let{shown:e}=this;e&&this.place<e.frames.length-1?this.turnBy(1):e&&!this.isAtOffer?this.whileBusy(()=>this.load(e.index+1,"first")):this.screen.hintCost===null?this.host.showLock():this.take(!1)}turnBy(e){this.place+=e,this.host.draw()}take(e){this.whileBusy(async()=>{let n=e?null:this.screen.openHint;await this.host.session.takeHint(e),await this.load(n??this.screen.hints.length-1,"latest"),e&&this.focus()})}async load(e,n){let{save:o,hints:r}=this.screen,i=r[e]?.stage;i&&(this.shown={index:e,stage:i,frames:await I("hintFrames",{save:o,index:e})},this.place=n==="first"?0:Math.min(i,this.shown.frames.length)-1)}async whileBusy(e){this.isBusy||(this.isBusy=!0,v(this.card.main,{"aria-busy":"true"}),await e().catch(A),this.isBusy=!1,this.host.draw())}askIfSure(e){this.isSure=e,this.host.draw(),(e?this.cancel:this.giveUp).focus()}};function Do(t,e,n,o){let{alphabet:r,wheels:i}=t.screen.lock,s=n,a=[],l=T=>{s=T,s<i?it():o()},g=T=>{e.wheels[s]?.turnTo(T)&&l(s+1)},y=j(i).map(T=>O({},()=>l(T))),S=b("div",{class:"keypad-code"},...y,O({class:"pill"},o,"Done")),E=r.map((T,D)=>O({class:"tile","data-symbol":T},()=>g(D),T)),P=b("div",{class:"keys",role:"group","data-repeats":!0});P.onkeydown=T=>{let D={ArrowLeft:-1,ArrowRight:1}[T.key];if(ht(T)&&Cn(T))e.typeAt(s,T)&&l(s+1);else if(D)a[a.indexOf(T.target)+D]?.focus();else return;T.preventDefault()};let U=Math.max(...e.wheels.map(({symbols:T})=>T.length)),q=U<=6?1:Math.max(2,Math.ceil(U/9));P.style.setProperty("--columns",`${Math.ceil(U/q)}`);let Ot=T=>{if(T.length===a.length&&T.every((G,Nt)=>G===a[Nt]))return;let D=P.contains(document.activeElement);a=T,_(P,...a),D&&E[e.dial[s]??0]?.focus()},it=()=>{Ot(e.wheels[s]?.symbols.flatMap(T=>E[T]??[])??a),v(P,{"aria-label":`Keypad for wheel ${s+1}`});for(let[T,D]of y.entries()){let G=r[e.dial[T]??0];v(D,{"data-symbol":G,"aria-pressed":`${T===s}`,"aria-label":`Wheel ${T+1}: ${G}`}),_(D,G)}for(let[T,D]of E.entries()){let G=t.screen.notes[s+1]?.[T];v(D,{"data-mark":G?.mark,"data-pencil":G?.isPencil&&"mark"})}};return{name:"keypad",content:[S,P],draw:it,focus:()=>E[e.dial[n]??0]?.focus()}}var At=class{constructor(e,n,...o){this.steps=e;this.events=n;this.frames=e.flatMap((s,a)=>s.map(l=>({frame:l,step:a})));let r=()=>this.isAtEnd?n.end.take():this.turnTo(this.place+1),i=()=>this.turnTo(this.place-1);this.card=new xe({back:i,forward:r,teach:n.teach},...o)}steps;events;card;frames;place=0;get isAtEnd(){return this.place===this.frames.length-1}goToStep(e){this.turnTo(this.frames.findIndex(n=>n.step===e))}turnTo(e){let n=this.frames[e];n&&(this.place=e,this.card.draw({frame:n.frame,title:"",count:`Step ${n.step+1} of ${this.steps.length}`,canGoBack:e>0,...this.isAtEnd&&{offer:this.events.end.offer}}),this.events.turned(n.frame))}};function $o({streak:t}){return t?`${t}-day streak`:"No streak yet"}function Co({week:t}){let e=t.filter(r=>r.isKept).map(r=>r.name),n=t.map(({name:r,isKept:i,isToday:s})=>b("i",{"data-kept":i,"data-today":s},r[0])),o=`Solved this week: ${e.join(", ")||"nothing yet"}`;return b("span",{class:"week",role:"img","aria-label":o},...n)}function wi({lock:t,tomorrow:e}){if(!t.outcome)return b("a",{href:"#daily"},"Today’s lock is waiting");let n=mt(),o=`${n>=60?`${Math.floor(n/60)} h `:""}${n%60} min`;return b("span",{},`Next in ${o}`,e&&`: ${e}`)}function gi(t){let e=()=>{_(n,C().timer?`Time ${t}`:"Show time"),v(n,{"aria-pressed":`${C().timer}`})},n=O({class:"link"},()=>{po({timer:!C().timer}),e()});return e(),n}function Wo(t,e){return[b("b",{},$o(t)),Co(t),wi(t),...e?[gi(e)]:[]]}function Fo(t){let e=b("p",{class:"ideas"}),{id:n}=t.session.screen.lock,o=({ideas:y,techniques:S})=>{oe(()=>N("recordTechniques",[n,S]));let E=y.map(P=>O({},()=>Ee(P),P.title));_(e,E.length>0&&"Key ideas",...E)},{session:r}=t;if(r.screen.vault)return{name:"ideas",content:[],draw:()=>{},focus(){}};(r.screen.live?r.review().then(({par:y})=>_(e,b("b",{},y))):r.workedSolution().then(o)).catch(()=>{});let s=b("div",{class:"daily"}),a="",l=()=>{let{today:y,time:S}=r.screen.ending??{},E=JSON.stringify([y,mt()]);y&&E!==a&&_(s,...Wo(y,S??null)),a=E};return{name:"ideas",content:r.screen.ending?.today?[e,s]:[e],draw:l,focus(){}}}function Uo(t,e){let n,o=()=>ko(e,s=>r.goToStep(s)),r=new At(e.steps,{teach:Ee,turned(s){n=s,t.draw()},end:{offer:"Done",take:()=>t.close()}},O({class:"link"},o,"Overview"),Tt(t));r.goToStep(0);let{card:i}=r;return{name:"solution",content:[i.element],draw:()=>n,focus:()=>i.focus()}}var cn=()=>d("lock").offsetHeight>0,Pt=class{constructor(e,n){this.stage=e;this.session=n;this.grid=this.newGrid(),d("dock").onkeydown=o=>{o.key!=="Escape"||!ht(o)||(this.shown?this.close():this.showNotes(!1))},d("notes").onclick=()=>{this.showNotes(!this.wantsNotes),this.wantsNotes&&this.grid.cells[0]?.[0]?.focus()},d("hint").onclick=()=>this.shown?.name==="hint"?this.close():this.open(new Lt(this)),d("solution").onclick=()=>this.openSolution()}stage;session;shown;frame;grid;wantsNotes;opener=null;reset(){this.grid=this.newGrid(),this.showNotes(this.session.screen.isSupposing||void 0),this.show(void 0)}openKeypad(e){Se(),this.open(Do(this.session,this.stage,e,()=>this.showLock()))}async openSolution(){if(this.session.screen.live)return bo(this.session).catch(A);let{id:e}=this.session.screen.lock;v(d("solution"),{"aria-busy":"true"});let n=await this.session.workedSolution().catch(A);v(d("solution"),{"aria-busy":!1});let{lock:o,ending:r}=this.session.screen;n&&r&&o.id===e&&this.open(Uo(this,n))}showNotes(e){let n=d("notepad").contains(document.activeElement);this.wantsNotes=e,e&&this.shown?.name==="keypad"&&this.show(void 0),d("stage").classList.toggle("noting",!!e),v(d("notes"),{"aria-expanded":`${!!e}`}),n&&!e&&pe(d("notes"))}offerNotes(){this.wantsNotes!==void 0||this.shown||(this.showNotes(!0),cn()||this.showNotes(!1))}offerLock(){this.shown?.name!=="hint"&&this.uncoverLock()}uncoverLock(){cn()||this.showLock()}showLock(){this.close(),!cn()&&(this.showNotes(!1),pe(d("open")))}draw(){let{screen:e}=this.session,n=this.shown?.name;e.ending&&n!=="ideas"&&n!=="solution"?(this.showNotes(!1),this.show(Fo(this))):n==="hint"&&(!e.offersHints||e.isSupposing)&&this.show(void 0);let o=this.shown?.draw();Oo(this.stage,this.grid,e,o),o!==this.frame&&ze(this.stage.clues[o?.clues[0]??-1]),this.frame=o}close(){this.shown&&(Se(),this.show(void 0),this.draw(),this.opener?.focus())}open(e){this.opener=document.activeElement,this.show(e),this.draw(),ae()&&e.focus()}show(e){let n=e?.name==="hint"||e?.name==="solution";this.shown=e,_(d("panel"),...e?.content??[]),v(d("stage"),{"data-panel":n?"walk":e?.name}),v(d("hint"),{"aria-expanded":`${e?.name==="hint"}`})}newGrid(){let e=new xt(this.session.screen.lock),n=(o,r)=>{let i=e.symbols[o]?.[r]??0;this.session.move({mark:{symbol:i,wheel:o?o-1:null}}),V(ie.pencil)};for(let[o,r]of e.cells.entries())for(let[i,s]of r.entries())s.onclick=()=>n(o,i);return Ro(e.cells,n),_(d("notepad"),e.element),d("stage").style.setProperty("--lines",`${e.lines}`),e}};var yi=se("pins-0c17f1f7bc.js","pinStyles-94c6f81883.css"),dn,Rt;async function un(){dn=await yi()}function Ho(t,e,n){if(n||(Rt?.remove(),Rt=void 0),!!e.screen.pins){if(!dn){un().then(()=>e.look(),A);return}Rt??=new dn.Picker(t,e,V),Rt.draw()}}function Bo(t){let e=j(3).map(n=>b("span",{},n<t?"★":"☆"));return b("span",{class:"stars",role:"img","aria-label":`${t} of 3 stars`},...e)}var jo=b("p",{id:"clock",role:"timer","aria-label":"Time"});function fn({screen:{ending:t}}){_(jo,C().timer&&(t?t.time:F("lockTime",null)))}function Vo(t){d("points").before(jo),setInterval(()=>fn(t),500),setInterval(()=>t.screen.ending?.today&&t.look(),3e4),document.addEventListener("visibilitychange",()=>t.look(document.hidden?"leave":"return")),addEventListener("pagehide",()=>t.look("leave")),document.hidden&&t.look("leave")}var mn=7;function pn(t,e,n,o){let{screen:r}=n,{ending:i,wrongTry:s}=r,l=typeof o=="object"&&o.lock.id===r.lock.id&&o.lock.language===r.lock.language&&(!o.ending||!!i)?o:void 0;if(!l){let g=d("tools").contains(document.activeElement);o!=="staged"&&t.show(r.lock),document.documentElement.classList.toggle("vault",!!r.vault),v(document.body,{class:r.vault&&!i&&"shutters opening"}),e.reset(),g&&pe(t.clues[0])}(!l||l.lock.clues.length!==r.lock.clues.length)&&Si(t,r,!!l);for(let g of["clues","summary"])v(d(g),{lang:r.lock.language});if(o!=="staged"&&`${r.dial}`!=`${l?.dial}`&&`${r.dial}`!=`${t.dial}`)for(let[g,y]of r.dial.entries())t.wheels[g]?.reset(y);ki(r,l),fn(n),go(r),_i(r,l),xi(r),e.draw(),Ho(t,n,!!l),l&&Ei(e,r,l),i?Li(t,n,i,l):s&&s!==l?.wrongTry?Ti(t,s):!s&&(!l||bi(r,l))&&t.say(Q(r.coaching))}function bi({save:t,coaching:e},n){return t!==n.save||e!==n.coaching||!!n.wrongTry}function vi({points:t,live:e,vault:n,ending:o,isReplay:r}){let i=(s=0)=>`${s} ${s===1?"try":"tries"}`;return n?o?"":`${i(n.triesLeft)} left`:r?"Replay":t===null?i(e?.tries):`${t} pts`}function ki(t,e){let{name:n,section:o,place:r,difficulty:i,vault:s,points:a,hasNewPack:l}=t;_(d("name"),n),_(d("level"),o&&b("span",{},o),`${r?` ${r.join("/")}`:""}${o?" · ":""}${i??(s?"heist":"live game")}`),_(d("points"),vi(t)),e&&!t.isReplay&&e.points!==a&&In(d("points"),"drop"),v(d("map"),{"aria-description":l&&"There are new locks"})}function Si(t,e,n){let[{lock:o},r]=[e,!e.vault&&e.live];n&&t.showClues(o),n&&e.live&&(t.rattle(),V(ie.rattle));let i=o.clues.length,s=!!r&&i>mn&&o.wheels<=5,a=r?Math.max(mn,s?Math.ceil(i/2):i):e.pins?.clueCount??i;d("stage").style.setProperty("--count",`${a}`),v(d("stage"),{"data-live":!!r&&(s?"crowded":!0)}),_(d("summary"),Q(o.summary));let l=j(Math.max(0,(r?mn:a)-i));d("clues").append(...l.map(()=>b("li",{class:"to-come","aria-hidden":"true"}))),n&&t.clues.at(-1)?.classList.add("fresh"),(r||n)&&ze(t.clues.at(-1))}function _i({needsPrimer:t,wrongCodes:e,live:n},o){o||(d("primer").hidden=!t),d("primer").querySelector("b")?.toggleAttribute("hidden",!!n),`${e}`!=`${o?.wrongCodes}`&&_(d("tries"),e.length>0&&"Tried",...e.map(r=>b("s",{},Q(r))))}function Ei(t,e,n){let o=e.lock.clues.length>n.lock.clues.length;e.isSupposing&&!n.isSupposing?t.showNotes(!0):o&&e.live?t.offerLock():o&&!e.ending?t.close():e.spelled&&e.spelled!==n.spelled?t.offerLock():e.ending?.isOpened===!1&&!n.ending&&!e.live&&t.openSolution()}function xi({ending:t,offersHints:e,canUndo:n,hasRival:o,isSupposing:r,live:i,points:s,vault:a}){let l=s===null,g=d("tools").querySelector(":focus");d("stage").classList.toggle("pencilling",r),v(d("notes"),{hidden:!!t,disabled:!1}),v(d("what-if"),{hidden:!!t||r,disabled:!1}),v(d("hint"),{hidden:!!t||r||!e,disabled:!1});for(let y of["keep","discard"])v(d(y),{hidden:!r});g?.hidden&&pe(d(r?"discard":"what-if")),v(d("undo"),{hidden:!!t,disabled:!1,"aria-disabled":!n&&"true"});for(let y of["solution","share"])v(d(y),{hidden:!t||!!a});v(d("next"),{hidden:!t}),v(d("again"),{hidden:!t||!!a||!!i&&!l}),_(d("solution"),i?"Review":"Explain"),_(d("again"),i?"Change":"Replay"),_(d("next"),a?"Debrief":l?"New game":"Next lock"),_(d("share"),o?"Compare":"Share")}function Ti(t,{clues:e,text:n,lost:o}){t.rattle(),t.say(Q(o?`${n} −${o} pts`:n),"bad"),ze(t.clues[e[0]??-1]),V(ie.rattle)}function Li(t,e,n,o){if(JSON.stringify(n)===JSON.stringify(o?.ending))return;let{lock:r,hasRival:i}=e.screen,s=b("span",{class:"unseen"},`. The code is ${Lo(r,n.answer)}.`),a=b("span",{},b("b",{},n.headline),n.standing,s);if(t.say(b("span",{class:"result"},n.stars!==null&&Bo(n.stars),a)),o?.ending)return;for(let[S,E]of n.answer.entries())t.wheels[S]?.turnTo(E);t.setOpened(!0);let l=!!e.screen.vault&&!n.isOpened;l&&d("lock").classList.remove("opened"),n.isOpened||(_(d("open"),"Shown"),v(d("open"),{"aria-label":"Shown"})),co();let g=n.answer.map(S=>r.alphabet[S]).join("");if(so(n.isOpened,{game:"lock",id:r.id,code:g}),!o)return;l||Et("spring"),Tn(),pe(d("say"));let y=()=>e.screen.lock.id===r.id;i&&oe(()=>y()&&uo(e.sharing(),y))}async function rt(t){if(typeof t=="object"&&"vault"in t)return W().then(()=>N("openVault",t.vault));let n=await eo("openLock",t);return n.pins&&await un().catch(()=>{}),n}var Mt=class{screen;onChange=()=>{};worked;reviewed;asked=0;constructor(e){this.screen=e}async open(e){let n=++this.asked,o=await e;if(n!==this.asked)return!1;let r=await rt(o);return n===this.asked&&this.show(r),!0}move(e){this.show(F("playLock",e))}look(e="look"){let n=F("playLock",e),o=n.save===this.screen.save?this.screen.wrongTry:null;this.show({...n,wrongTry:o})}turnTo(e){!this.screen.ending&&`${e}`!=`${this.screen.dial}`&&this.move({turn:e})}async takeHint(e){let{save:n,lock:o}=this.screen,r=await I("takeHint",{save:n,skip:e});this.screen.save===n?this.move({hint:{before:n,after:r}}):this.screen.lock.id===o.id&&await this.takeHint(e)}async workedSolution(){let{id:e}=this.screen.lock;if(this.worked?.id===e)return this.worked.solution;let n=await I("workedSolution",e);return this.worked={id:e,solution:n},n}sharing(){return N("shareLock",{withTime:C().timer})}async review(){let{save:e}=this.screen;return this.reviewed?.save!==e&&(this.reviewed={save:e,view:await I("review",e)}),this.reviewed.view}show(e){let n=this.screen;this.screen=e,this.onChange(n)}};var Ai={module:$t,words:`alphabet-compound = a symbol is one character, and a flag, a keycap or a joined or toned emoji is several
alphabet-invisible = the alphabet holds U+{ $number }, which cannot be seen on a wheel
alphabet-repeats = the alphabet has { $symbol } twice
alphabet-size = an alphabet has 2 to 36 symbols, not { $found }
bad-clue = clue { $number }: { $cause }
bad-clue-count = it counts { $counted } right symbols, but the lock has { $wheels } wheels
bad-clue-needs-digits = a { $kind } clue needs an alphabet of digits
bad-clue-weights = it needs { $wheels } weights from -{ $most } to { $most }, not all of them 0
bad-formula = bad formula: { $cause }
bad-formula-needs-comparison = it needs a comparison { bad-formula-place }
bad-formula-needs-end = it needs its end { bad-formula-place }
bad-formula-needs-operand = it needs a number, a wheel from A to H, or a function { bad-formula-place }
bad-formula-needs-sign = it needs "{ $sign }" { bad-formula-place }
bad-formula-needs-value = it needs a value, not a statement, { bad-formula-place }
bad-formula-needs-values = it needs { $count } in the brackets { bad-formula-place }
bad-formula-no-wheel = it speaks of no wheel
bad-formula-size = it may have at most { $parts } parts, { $depth } deep
bad-formula-wheel = it speaks of wheel { $wheel }, of { $wheels }
board-buffer-size = a buffer has 1 to { $most } slots, not { $found }
board-daemon-count = a board has 1 to { $most } daemons, not { $found }
board-daemon-length = daemon { $daemon } has { $found } codes; a daemon has 1 to { $most }
board-edition = there is no edition { $number } of the board generator: the newest is { $newest }
board-grid-size = a grid has 1 to { $most } rows and columns, not { $size }
board-no-tier = the tiers are 1 to 6, not { $found }
board-not-a-code = "{ $text }" is not a code of two letters or digits
board-reward-count =
    { $found ->
        [one] there is { $found } reward
       *[other] there are { $found } rewards
    } for { $daemons ->
        [one] { $daemons } daemon
       *[other] { $daemons } daemons
    }
board-tier = Tier { $tier }
board-uneven-row =
    row { $row } has { $found ->
        [one] { $found } code
       *[other] { $found } codes
    }, but the first row has { $columns }
clue-all-distinct = no { clue-noun } appears more than once
clue-all-neighbours =
    { $form ->
        [brief] { $count } digits differ by 1 from a neighbour
       *[claim] every digit sits next to a digit that is one higher or one lower
    }
clue-arithmetic = { $words }
clue-as-many =
    { $form ->
        [brief] as many odd digits as even
        [gist] there are as many odd digits as even ones
       *[claim] there are as many odd digits as even ones (0 is even)
    }
clue-disorder =
    { $turn ->
        [down] from left to right, the { clue-nouns } go down at least once
        [up] from left to right, the { clue-nouns } go up at least once
        [back] from left to right, the { clue-nouns } go back in the order { $symbols } at least once
       *[forward] from left to right, the { clue-nouns } go forward in the order { $symbols } at least once
    }
clue-distinct =
    { $count ->
        [1] all the { clue-nouns } are the same
       *[other] the code uses exactly { $count_in_words } different { clue-nouns }
    }
clue-gender = none
clue-has = the code contains at least one { $symbol }
clue-label = { CAPITAL($claim) }
clue-lacks = the code contains no { $symbol }
clue-misplaced =
    { $form ->
        [brief] { $count } misplaced
       *[claim]
            { $count ->
                [one] exactly one { clue-noun } is right, but it is misplaced
                [2] exactly two { clue-nouns } are right, but both are misplaced
               *[other] exactly { $count_in_words } { clue-nouns } are right, but all are misplaced
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } in place, { $cows } misplaced
       *[claim]
            { $bulls ->
                [one] exactly { $count_in_words } { clue-nouns } are right, { $bulls_in_words } in its place and { $cows_in_words } misplaced
               *[other] exactly { $count_in_words } { clue-nouns } are right, { $bulls_in_words } in their places and { $cows_in_words } misplaced
            }
    }
clue-more-even =
    { $form ->
        [brief] more even digits than odd
        [gist] there are more even digits than odd ones
       *[claim] there are more even digits than odd ones (0 is even)
    }
clue-more-odd =
    { $form ->
        [brief] more odd digits than even
        [gist] there are more odd digits than even ones
       *[claim] there are more odd digits than even ones (0 is even)
    }
clue-neighbours =
    { $form ->
        [brief]
            { $count ->
                [0] no neighbours differ by 1
               *[other] { $count } digits differ by 1 from a neighbour
            }
       *[claim]
            { $count ->
                [0] no digit sits next to a digit that is one higher or one lower
                [one] exactly { $count_in_words } digit sits next to a digit that is one higher or one lower
               *[other] exactly { $count_in_words } digits sit next to a digit that is one higher or one lower
            }
    }
clue-noun =
    { $noun ->
        [digit] digit
        [letter] letter
        [colour] colour
       *[symbol] symbol
    }
clue-number =
    { $count ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
clue-order =
    { $form ->
        [brief]
            { $turn ->
                [down] { clue-nouns } never go down
                [up] { clue-nouns } never go up
                [back] { clue-nouns } never go back in the order { $symbols }
               *[forward] { clue-nouns } never go forward in the order { $symbols }
            }
        [gist]
            { $turn ->
                [down] the { clue-nouns } never go down
                [up] the { clue-nouns } never go up
                [back] the { clue-nouns } never go back in the order { $symbols }
               *[forward] the { clue-nouns } never go forward in the order { $symbols }
            }
       *[claim]
            { $turn ->
                [down] from left to right, the { clue-nouns } never go down
                [up] from left to right, the { clue-nouns } never go up
                [back] from left to right, the { clue-nouns } never go back in the order { $symbols }
               *[forward] from left to right, the { clue-nouns } never go forward in the order { $symbols }
            }
    }
clue-ordinal =
    { $wheel ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
       *[8] eighth
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] nothing right
               *[other] { $count } in place
            }
       *[claim]
            { $count ->
                [0] no { clue-noun } is right
                [one] exactly one { clue-noun } is right, and it is in its place
                [2] exactly two { clue-nouns } are right, and both are in their places
               *[other] exactly { $count_in_words } { clue-nouns } are right, and all are in their places
            }
    }
clue-sentence = { CAPITAL($claim) }.
clue-sum = the digits add up to { $total }
clue-sum-is =
    { $form ->
        [brief]
            { $sort ->
                [odd] the sum is an odd number
                [even] the sum is an even number
                [prime] the sum is a prime number
               *[square] the sum is a square number
            }
        [gist]
            { $sort ->
                [odd] the sum is an odd number
                [even] the sum is an even number
                [prime] the sum is a prime number
               *[square] the sum is a square number
            }
       *[claim]
            { $sort ->
                [odd] the digits add up to an odd number
                [even] the digits add up to an even number
                [prime] the digits add up to a prime number (2, 3, 5, 7, 11…)
               *[square] the digits add up to a square number (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $form ->
        [brief]
            { $sort ->
                [odd] the sum is not an odd number
                [even] the sum is not an even number
                [prime] the sum is not a prime number
               *[square] the sum is not a square number
            }
        [gist]
            { $sort ->
                [odd] the sum is not an odd number
                [even] the sum is not an even number
                [prime] the sum is not a prime number
               *[square] the sum is not a square number
            }
       *[claim]
            { $sort ->
                [odd] the digits do not add up to an odd number
                [even] the digits do not add up to an even number
                [prime] the digits do not add up to a prime number (2, 3, 5, 7, 11…)
               *[square] the digits do not add up to a square number (0, 1, 4, 9, 16…)
            }
    }
clue-untold =
    { $form ->
        [brief] { $count } in place, rest untold
       *[claim]
            { $count ->
                [0] no { clue-noun } is in its place, though some may be misplaced
                [one] exactly one { clue-noun } is in its place, and others may be misplaced
               *[other] exactly { $count_in_words } { clue-nouns } are in their places, and others may be misplaced
            }
    }
coach-cross-out = Nothing in { $guess } is right. Tap each of its digits to cross it out.
coach-cross-out-again = Start the same way: cross out the digits of { $guess }.
coach-hints = Stuck? A hint shows where to look, then what follows, then why. Here they are free.
coach-live-answer = { $guess }: { $verdict }.
coach-live-start = Dial any guess and press Open. Each try comes back as a clue.
coach-live-start-scored = Dial any guess: each try comes back as a clue. Open it in { $count } for full points.
coach-live-tries-cost = From here on, a wrong try halves the points.
coach-marks-break =
    { $count ->
        [one] These marks break clue { $clues }, so one of them is wrong.
       *[other] These marks break clues { $clues }, so one of them is wrong.
    }
coach-marks-fit = These marks meet every clue. Keep them.
coach-marks-impossible = No code can have all of these marks. Undo, or discard them.
coach-master-lock = A master lock. It needs this chapter’s ideas, and some from before.
coach-misplaced = Misplaced means in the code, but on another wheel. Where must each one go?
coach-notes = Notes has a row for each wheel, for “not here” and “here”.
coach-notes-spell = Your notes spell { $code }. Try it on the lock.
coach-pegs = Pegs count digits, in no order. What is left is in its place: turn the wheels to it.
coach-ring = Sure that a digit is in the code? Tap it twice to ring it.
coach-rival-waits = A friend has played this one, and their result is waiting. Finish it to compare.
coach-tutorials-over = From here on, hints cost points, and each wrong code halves them.
coach-what-if = What if…? New marks are in pencil, and each clue shows if they meet or break it.
code-length =
    it has { $found ->
        [one] { $found } symbol
       *[other] { $found } symbols
    }, but the lock has { $wheels } wheels
code-not-on-wheel = it cannot be dialled: wheel { $wheel } has { $symbols }, and no "{ $symbol }"
code-of-other-lock = it was made for a lock with more symbols
code-unknown-symbol = "{ $symbol }" is not among the lock's symbols, { $alphabet }
daily-missed = Missed
daily-number = No. { $number }
daily-numbered = Daily No. { $number }
daily-solved = ✓ { count-points }
date-short = { date-weekday } { $day } { date-month }
deal-mistyped = this deal code is mistyped: it has nine characters, such as 3-4B2M-9QXA
deal-newer = this deal code comes from a newer Picklock: update to open it
ending-opened =
    { $count ->
        [one] Opened! +{ $count } point
       *[other] Opened! +{ $count } points
    }
ending-opened-again = Opened! First result stands
ending-opened-before = Opened, for { count-points }
ending-shown = Solution shown. No points
ending-shown-again = Solution shown. First result stands
formula-all-digits = the digits
formula-and = { $start }, and { $end }
formula-as-typed = with the digits as { $letters }, { $formula }
formula-brackets = ({ $inner })
formula-code = the code
formula-code-reversed = the code reversed
formula-count-of-claims = the number of these that are true ({ $claims })
formula-count-of-digits = the number of digits that are { $said }
formula-difference = the difference between { $of }
formula-digit = the { $place } digit
formula-digits = the { $places } digits
formula-every-digit = every digit is { $said }
formula-if = if { $condition }, then { $outcome }
formula-is = { $subject } is { $said }
formula-largest = the largest of { $of }
formula-more = { $more } more than { $of }
formula-multiple = a multiple of { $of }
formula-negative = −{ $of }
formula-no-digit = no digit is { $said }
formula-not = not { $said }
formula-not-so = it is not so that { $claim }
formula-number = the number formed by { $of }
formula-or = { $start }, or { $end }
formula-over = { $above } divided by { $below }
formula-power = { $left } to the power of { $right }
formula-product = the product of { $of }
formula-related =
    { $relation ->
        [unequal] not { $value }
        [less] less than { $value }
        [at-most] at most { $value }
        [greater] greater than { $value }
        [at-least] at least { $value }
       *[equal] { $value }
    }
formula-sign = { $left } { $sign } { $right }
formula-smallest = the smallest of { $of }
formula-so-many =
    { $relation ->
        [less] fewer than { $count }
        [at-most] at most { $count }
        [greater] more than { $count }
        [at-least] at least { $count }
       *[equal] exactly { $count }
    }
formula-some-claims =
    { $count ->
        [one] { $so_many } of these is true: { $claims }
       *[other] { $so_many } of these are true: { $claims }
    }
formula-some-digits =
    { $count ->
        [one] { $so_many } digit is { $said }
       *[other] { $so_many } digits are { $said }
    }
formula-sort =
    { $sort ->
        [odd] odd
        [even] even
        [prime] prime
        [square] a square
       *[cube] a cube
    }
formula-square = the square of { $of }
formula-sum = the sum of { $of }
formula-times = { $times } times { $of }
formula-two-claims = { $start }; { $end }
formula-unsigned = { $of } without its sign
foul-no-room = There is no room for another clue. Only the code itself counts now.
foul-repeats =
    { $noun ->
        [digit] No digit may repeat in a try, and this has { $symbol } twice. It does not count.
        [letter] No letter may repeat in a try, and this has { $symbol } twice. It does not count.
        [colour] No colour may repeat in a try, and this has { $symbol } twice. It does not count.
       *[symbol] No symbol may repeat in a try, and this has { $symbol } twice. It does not count.
    }
foul-tried = That is clue { $clue } already. It does not count.
heist-level-name =
    { $level ->
        [1] The Pawnshop
        [2] The Museum
       *[3] The Gold Reserve
    }
heist-weekly = This week’s heist
id-damaged = this id is cut off or mistyped: copy it again, whole
id-newer = this id comes from a newer Picklock: update to open it
id-other-game = this id belongs to the other game: a lock's starts with L, a Breach board's with B
limit-arithmetic = the formulas are too much work to solve: use fewer, or fewer wheels in each
limit-clues = a puzzle may have at most { $most } clues, not { $found }
limit-reasoning = this lock has { $codes } codes; the limit for generating and explaining is { $most }
limit-solving = this lock has { $codes } codes; the limit for solving is { $most }
linear-add-up = the { $places } digits add up to { $total }
linear-less = { $one } is { $gap } less than { $other }
linear-more = { $one } is { $gap } more than { $other }
linear-plus = { $start } plus { $end }
linear-same = { $one } is the same as { $other }
linear-times =
    { $times ->
        [2] twice { $digit }
       *[other] { $times_in_words } times { $digit }
    }
linear-times-in-a-sum = ({ $times } times { $digit })
link-bad-date = the date in this link is cut off or mistyped
link-bad-heist = this heist’s code is mistyped: it has ten characters, such as H2-4000-7812
link-bad-time = the time in this link is no number of seconds, so the board has its normal time
link-card-damaged = the card in this link is cut off or altered. Ask your friend to send it again
link-card-newer = this card comes from a newer Picklock. Update, then open the link again
link-hunt-damaged = this hunt’s link is cut off or altered. Ask for it again, and copy it whole
link-hunt-newer = this hunt comes from a newer Picklock. Update, then open the link again
link-is-none = that is not an id or a link. A lock’s id starts with L, a board’s with B or its tier
link-not-out-yet = that day’s puzzle is not out yet
link-result-damaged = your friend’s result is cut off or altered in this link. The puzzle itself is whole
link-result-newer = your friend’s result comes from a newer Picklock. Update to compare yours with it
list-and = { $start } and { $end }
list-comma = { $start }, { $end }
list-or = { $start } or { $end }
live-bests = { $played } played · best { count-tries } · average { $whole }.{ $tenths }
live-classic = Bulls and Cows
live-given-up =
    { $hints ->
        [0] Given up after { count-tries }
        [one] Given up after { count-tries }, with { $hints } hint
       *[other] Given up after { count-tries }, with { $hints } hints
    }
live-opened =
    { $hints ->
        [0] Opened in { count-tries }
        [one] Opened in { count-tries }, with { $hints } hint
       *[other] Opened in { count-tries }, with { $hints } hints
    }
live-played = { $played } played
lock-edition = there is no edition { $number } of the lock generator: the newest is { $newest }
lock-name-daily = Daily lock
lock-name-endless = Endless
lock-name-linked = Linked lock
lock-name-plain = Padlock
lock-name-vault = The vault
lock-wheel-count = a lock has 2 to 8 wheels, not { $found }
lock-wheels-listed = the lock has { $wheels } wheels, but the symbols of { $listed } are given
objection = Clue { $clue } rules that out: { $how }.
observed-digit = { $digit } { $place }
observed-digits = { $code } has { $digits }
observed-disorder =
    { $turn ->
        [down] { $code } goes down
        [up] { $code } goes up
        [back] { $code } goes back in the order { $symbols }
       *[forward] { $code } goes forward in the order { $symbols }
    }
observed-distinct =
    { $count ->
        [one] { $code } uses only one { clue-noun }
       *[other] { $code } uses { $count_in_words } different { clue-nouns }
    }
observed-neighbours = { $code } has { $count } with such a neighbour
observed-none = none
observed-nothing-right = { $code } would score nothing right
observed-order =
    { $turn ->
        [down] { $code } never goes down
        [up] { $code } never goes up
        [back] { $code } never goes back in the order { $symbols }
       *[forward] { $code } never goes forward in the order { $symbols }
    }
observed-parity = { $code } has { $odd } odd and { $even } even
observed-placed = { $code } would score { $placed } in place
observed-score = { $code } would score { $placed } in place and { $misplaced } misplaced
observed-sum = { $code } adds up to { $total }
observed-symbol =
    { $has ->
        [yes] { $code } contains { $symbol }
       *[no] { $code } has no { $symbol }
    }
observed-untrue = that is not true of { $code }
pin-at = { $symbol } is { clue-ordinal }
pin-in =
    { $count ->
        [one] { $symbols } is in
       *[other] { $symbols } are in
    }
pin-many-out = { $count } more are out
pin-out =
    { $count ->
        [one] { $symbols } is out
       *[other] { $symbols } are out
    }
pins-click = Click! { $pin }.
pins-click-with = Click! { $pin }. With that: { $others }.
pins-hint-done = That proves a pin. Set it, and the next clue turns up.
pins-slip-at = Not proved: { $code } fits every clue so far, and { $symbol } is not { clue-ordinal }.
pins-slip-clues =
    { $count ->
        [0] If { $pin }, the pins that are set leave no code.
        [one] If { $pin }, no code fits clue { $clues }.
       *[other] If { $pin }, no code fits clues { $clues } together.
    }
pins-slip-in = Not proved: { $code } fits every clue so far, and has no { $symbol }.
pins-slip-out = Not proved: { $code } fits every clue so far, and has { $symbol } in it.
pins-start = Prove one thing from these clues, and set it below. Each pin turns up another clue.
pins-teach =
    { $set ->
        [0] Nothing in 123 is right. Tap 1 below the lock, then Out.
        [1] Click! 2 and 3 went with it. One digit of 172 is in place: pick it, then its wheel.
        [2] A pin sets only when it is certain. What does 341 prove: a place, or only In?
       *[3] One pin left. Where must 4 go now?
    }
puzzle-own-symbols = each wheel has its own
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, no repeats
       *[yes] { $wheels } { clue-nouns }, { $symbols }, may repeat
    }
result-locked-out = Locked out
save-blocked = This browser will not let Picklock save. You can play on, but nothing is kept.
save-damaged-left = A damaged save could not be opened. It is left as it is, so nothing is saved.
save-damaged-set-aside = A damaged save could not be opened. It has been set aside, not deleted.
save-is-damaged = the save is damaged
save-is-newer = the save comes from a newer Picklock
save-newer-left = Your save is from a newer Picklock. It is left as it is, so this play is not saved.
signs-digit-is =
    { $sort ->
        [odd] the { $place } is an odd number
        [even] the { $place } is an even number
        [prime] the { $place } is a prime number
       *[square] the { $place } is a square number
    }
signs-joined = { $start }{ $end }
signs-multiple = the code is a multiple of { $factor }
signs-place =
    { $wheel ->
        [1] 1st digit
        [2] 2nd digit
        [3] 3rd digit
       *[other] { $wheel }th digit
    }
signs-with-letters = with the digits as { $letters }, { $formula }
signs-word = { $word }
standing-endless = Endless: { $opened } opened, { count-points }
standing-links = From links: { $opened } opened, { count-points }
standing-pack = Score { $score } · { $opened } of { count-locks }
standing-score = Score { $score }
try-anyway = Press Open again to try it anyway.
twist-about =
    { $twist ->
        [warm-up] Three wheels, to start the week gently.
        [letters] The wheels carry A to H in place of digits.
        [live] No clues to begin with: each try comes back as one.
        [arithmetic] Some of today’s clues are sums to do.
        [no-guesses] Not one guess among the clues: only facts about the code.
        [mixed-bag] Guesses and facts, and you will need them together.
       *[master-lock] The hardest of the week. Bring a pencil.
    }
twist-name =
    { $twist ->
        [warm-up] Warm-up
        [letters] Letters
        [live] Live
        [arithmetic] Arithmetic
        [no-guesses] No guesses
        [mixed-bag] Mixed bag
       *[master-lock] Master lock
    }
two-sentences = { $start } { $end }
unknown-language = the language is { $codes }
unknown-name = "{ $name }" is not among { $known }
unplayable-few-symbols = with no repeats, there must be at least as many symbols as wheels
unplayable-no-code = this lock cannot be played: no code fits its clues
unplayable-secret-repeats = this game has no repeats, so its secret cannot have any
unplayable-several-codes = this lock cannot be played: several codes fit its clues
unplayable-ungraded = this lock cannot be played: it has too many weak clues to be graded
vault-haul = Haul { $haul }
vault-last-try = { heist-codes-fit }. This is your last try.
vault-one-code = { heist-codes-fit }. No luck needed: work it out.
vault-opened =
    { $tries ->
        [1] Vault opened at the first try
        [2] Vault opened at the second try
       *[other] Vault opened at the last try
    }
vault-pegs = { heist-codes-fit }. Each try is answered with pegs.
vault-try-for-each = { heist-codes-fit }. You have a try for each.
verbatim = { $text }
bad-formula-place =
    { $ended ->
        [yes] at its end
       *[no] before "{ $rest }"
    }
clue-nouns =
    { $noun ->
        [digit] digits
        [letter] letters
        [colour] colours
       *[symbol] symbols
    }
count-locks =
    { $count ->
        [one] { $count } lock
       *[other] { $count } locks
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-tries =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
date-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
heist-codes-fit =
    { $count ->
        [one] { $count } code fits
       *[other] { $count } codes fit
    }
`,exit:"leaveLockDoor"},hn=()=>F("shortcut",location.hash.slice(1));function Go(){let t=hn();return typeof t=="object"?t?.vault:void 0}function Ko(t){return location.replace(io(t)),new Promise(()=>{})}async function Pi(t){return await W(),N("readLink",t).address}async function Ri(){await W();let t=N("nextWithPins",null);return t?{pack:t}:{endless:await et({...Qe(),pins:!0})}}async function zo(){let t=Go();if(t!==void 0)return{vault:t};if(hn()==="anyPins")return Ri().finally(Ke);hn()==="anyLive"&&await W().then(Eo);let e=F("lockLink",location.href)?location.href:await Pi(location.href),n=F("lockLink",e);if(!n)return Ko(e);n.isLasting||Ke();let o=n.day===null?null:await To(n.day);return{link:{address:e,dailyId:o}}}function qo(t){t.screen.canCompare&&F("lockLink",location.href)?.hasResult&&oe(()=>Ye(t.sharing()))}async function Mi({stage:t,tries:e}){if(e)return rt({first:{tries:e,dial:t.dial}});try{if(location.hash)return await rt(await zo())}catch(n){let o=Go();if(o!==void 0)return Ko(`breach/#${o}`);if(me())return lo(n);on(n),St(n)||Ke()}return rt("last")}async function og(t){let{stage:e}=t,n=navigator.serviceWorker?.controller&&nt().catch(()=>{});await Promise.all([Zn(t.engine,Ai),n]);let o=new Mt(await Mi(t)),r=new Pt(e,o);o.onChange=l=>pn(e,r,o,l),pn(e,r,o,t.tries?"staged":void 0),xo(e,r,o),Vo(o),mo(),qo(o);let i=async l=>{await o.open(l)&&Ke()},s=async()=>{await W();let{live:l,points:g,vault:y}=o.screen;if(y)return location.assign(`${Z}breach/#${y.heist}`);if(l&&g===null)return an(l.shape);let S=N("nextLock",null);await i(S?{pack:S}:et().then(E=>({endless:E})))},a=async()=>{try{location.hash&&await o.open(zo())&&qo(o)}catch(l){me()?location.reload():on(l)}};addEventListener("hashchange",a),xn(()=>o.look()),d("next").onclick=()=>s().catch(A),d("map").onclick=()=>So(o,l=>i(l).catch(A),()=>ot().catch(A)).catch(A),d("settings").onclick=()=>vo().catch(A);for(let l of["map","settings","legend"])v(d(l),{disabled:!1});t.tries&&a(),await Promise.allSettled([no(),W().then(()=>o.look()),X()]),nn(),Ge(l=>{l.onCatalogue(g=>oe(()=>{N("addPacks",g),o.look()})),l.keepFresh(ro)})}export{og as start};